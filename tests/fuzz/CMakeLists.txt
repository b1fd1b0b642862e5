if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "CAGEPRESS_FUZZ needs Clang, for libFuzzer. scripts/fuzz sets it up.")
endif()

# Makes fuzz_NAME from NAME.cpp. Its first inputs are in seeds/NAME.
function(cagepress_fuzzer name module)
  add_executable(fuzz_${name} ${name}.cpp)
  cagepress_settings(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE cagepress_${module})
  target_include_directories(fuzz_${name} PRIVATE ..)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

cagepress_fuzzer(puzzles puzzles_notation)
cagepress_fuzzer(recipe recipe_lock)
cagepress_fuzzer(lock recipe_lock)
cagepress_fuzzer(roster recipe_read)
cagepress_fuzzer(edits app_api)
target_link_libraries(fuzz_edits PRIVATE nlohmann_json::nlohmann_json)
