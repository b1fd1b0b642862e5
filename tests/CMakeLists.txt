find_package(Catch2 REQUIRED)

# One program a folder: tests/FOLDER tests src/FOLDER, and may use any other. Tests run from the top of the checkout.
get_property(folders GLOBAL PROPERTY CAGEPRESS_FOLDERS)
foreach(folder ${folders} fuzz)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(folder STREQUAL fuzz)
    include(fuzz/replay.cmake)
  endif()
  string(REPLACE / _ name ${folder})
  if(NOT sources)
    continue()
  endif()
  set(program test_${name})
  set(choice)
  # In the pool, a folder's tests are picked by the names of their files, which are therefore distinct.
  if("tests" IN_LIST CAGEPRESS_POOL AND NOT folder STREQUAL graphics/frame)
    set(program test_pool)
    list(TRANSFORM sources REPLACE ".*/(.*)[.]cpp" "[#\\1]" OUTPUT_VARIABLE tags)
    list(JOIN tags , tags)
    set(choice --filenames-as-tags ${tags})
  endif()
  if(NOT TARGET ${program})
    add_executable(${program})
    cagepress_settings(${program})
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON)
    target_include_directories(${program} PRIVATE .)
    target_link_libraries(${program} PRIVATE cagepress_app_api Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
    if(NOT MSVC)
      target_compile_options(${program} PRIVATE -O0)
    endif()
  endif()
  target_sources(${program} PRIVATE ${sources})
  if(folder STREQUAL fuzz)
    target_link_libraries(${program} PRIVATE cagepress_app_studio ZLIB::ZLIB)
  endif()
  add_test(NAME ${name} COMMAND ${program} ${choice} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# Shaping is tested with delays in front of Pango's libraries, so its tests are always a program of their own.
target_link_libraries(test_graphics_frame PRIVATE PkgConfig::PANGO ${CMAKE_DL_LIBS})

# A program written for release 1.0, which sees the public headers and the shared library alone. With 1.0's own
# headers, it stands for one that was linked back then.
add_executable(released_library released/1.0/library/program.cpp)
add_executable(released_binary released/1.0/library/program.cpp)
add_executable(released_binary_limits library/old_headers.cpp)
foreach(program released_library released_binary released_binary_limits)
  if(program MATCHES binary)
    target_include_directories(${program} BEFORE PRIVATE released/1.0/library/include)
  endif()
  target_link_libraries(${program} PRIVATE cagepress::cagepress)
  # Clang puts the sanitizers' runtime in the program, and not in the library that needs it.
  target_link_options(${program} PRIVATE $<TARGET_PROPERTY:cagepress_app_api,INTERFACE_LINK_OPTIONS>)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${program}.files)
  add_test(NAME ${program} COMMAND ${program} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${program}.files)
endforeach()

# The program as users run it: one test a file of tests/program.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  string(REPLACE test_ program_ test ${name})
  add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
  set_tests_properties(${test} PROPERTIES ENVIRONMENT CAGEPRESS=$<TARGET_FILE:cagepress_program>)
endforeach()

# Cairo 1.16 loses a few blocks of its own as it embeds Noto's CJK fonts, and has no symbol by which to suppress that.
set_property(TEST program_stand_ins APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

add_test(NAME browser COMMAND npm test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
set_tests_properties(browser PROPERTIES ENVIRONMENT CAGEPRESS=$<TARGET_FILE:cagepress_program> COST 100)
