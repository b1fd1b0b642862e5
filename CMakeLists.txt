cmake_minimum_required(VERSION 3.22)
project(cagepress VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Print-ready books of verified puzzles")

option(CAGEPRESS_TESTS "Build the tests" OFF)
option(CAGEPRESS_FUZZ "Build the libFuzzer targets (Clang only; implies CAGEPRESS_SANITIZE)" OFF)
option(CAGEPRESS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CAGEPRESS_WERROR "Treat compiler warnings as errors" OFF)
option(CAGEPRESS_UNITY "Compile each folder as one unit: faster from scratch, slower after an edit" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/modules.cmake)

# One line a folder of src/. USES lists the folders that it may include; docs/architecture.md draws the same arrows.
cagepress_module(model HOT)
cagepress_module(files USES model LINKS PkgConfig::GLIB ZLIB::ZLIB ${CMAKE_DL_LIBS})
cagepress_module(search HOT USES model)
cagepress_module(logic HOT USES model)
cagepress_module(kinds HOT USES logic search)
cagepress_module(select HOT USES kinds LINKS TBB::tbb)
cagepress_module(notation HOT USES files LINKS nlohmann_json::nlohmann_json)
cagepress_module(yaml USES files LINKS ${CAGEPRESS_YAML})
cagepress_module(frame USES files LINKS PkgConfig::PANGO PkgConfig::PNG)
cagepress_module(edition USES yaml frame LINKS PkgConfig::GLIB)
cagepress_module(recipe USES edition kinds notation LINKS nlohmann_json::nlohmann_json)
cagepress_module(draw USES edition)
cagepress_module(explain USES logic edition)
cagepress_module(compose USES draw explain recipe select)
cagepress_module(player USES explain recipe select LINKS PkgConfig::GLIB PkgConfig::PANGO)
cagepress_module(output HOT USES edition LINKS PkgConfig::PANGO PkgConfig::PNG PkgConfig::QPDF ZLIB::ZLIB TBB::tbb)
cagepress_module(api USES compose player output LINKS TBB::tbb)
cagepress_module(cli USES api LINKS Boost::program_options)
target_compile_definitions(cagepress_cli PRIVATE CAGEPRESS_VERSION="${PROJECT_VERSION}")

# The build folder finds its data as an installed tree does.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cagepress)
foreach(folder fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/cagepress/${folder} SYMBOLIC RESULT failed)
  if(failed)
    file(COPY ${folder} DESTINATION ${PROJECT_BINARY_DIR}/share/cagepress)
  endif()
endforeach()

add_executable(cagepress_program src/main.cpp)
cagepress_settings(cagepress_program)
target_link_libraries(cagepress_program PRIVATE cagepress_cli)

# Shared, so that its users need none of the libraries that it is built on. Only include/cagepress is exported.
add_library(cagepress_library SHARED $<TARGET_OBJECTS:cagepress_api>)
add_library(cagepress::cagepress ALIAS cagepress_library)
target_link_libraries(cagepress_library PRIVATE cagepress_api)
target_compile_features(cagepress_library PUBLIC cxx_std_20)
target_include_directories(cagepress_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(cagepress_library PROPERTIES EXPORT_NAME cagepress VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR} LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON)
set_target_properties(cagepress_program cagepress_library PROPERTIES OUTPUT_NAME cagepress
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
else()
  set_target_properties(cagepress_program cagepress_cli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CAGEPRESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CAGEPRESS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
