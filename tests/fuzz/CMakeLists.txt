if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "CAGEPRESS_FUZZ needs Clang, for libFuzzer. scripts/fuzz sets it up.")
endif()

# Makes fuzz_NAME from NAME.cpp. Its first inputs are in seeds/NAME. It links no more than it needs, so that one target
# can be run without compiling the whole program.
function(cagepress_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  cagepress_settings(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_include_directories(fuzz_${name} PRIVATE ..)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

cagepress_fuzzer(puzzles cagepress_puzzles_notation)
cagepress_fuzzer(recipe cagepress_recipe_lock)
cagepress_fuzzer(lock cagepress_recipe_lock)
cagepress_fuzzer(roster cagepress_recipe_read ZLIB::ZLIB)
cagepress_fuzzer(edits cagepress_app_api nlohmann_json::nlohmann_json)
cagepress_fuzzer(artwork cagepress_graphics_artwork ZLIB::ZLIB)
cagepress_fuzzer(own_files cagepress_recipe_read)
cagepress_fuzzer(studio cagepress_app_studio nlohmann_json::nlohmann_json)
