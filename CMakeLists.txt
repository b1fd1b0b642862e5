cmake_minimum_required(VERSION 3.22)
project(cagepress VERSION 1.1.0 LANGUAGES CXX DESCRIPTION "Print-ready books of verified puzzles")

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

# One line a folder of src/, wing by wing. docs/architecture.md says what each is for.
cagepress_folder(base LINKS TBB::tbb)
cagepress_folder(base/files USES base LINKS PkgConfig::DEFLATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
cagepress_folder(base/yaml USES base base/files LINKS ${CAGEPRESS_YAML})
cagepress_folder(base/zip USES base LINKS PkgConfig::ZIP)
cagepress_folder(base/table USES base base/files base/zip LINKS csv::csv pugixml::pugixml)

cagepress_folder(puzzles/model HOT USES base)
set(model base puzzles/model)
cagepress_folder(puzzles/search HOT USES ${model})
cagepress_folder(puzzles/logic HOT USES ${model})
cagepress_folder(puzzles/kinds HOT USES ${model} puzzles/search puzzles/logic)
cagepress_folder(puzzles/select HOT USES base puzzles/*)
cagepress_folder(puzzles/notation HOT USES ${model} base/files LINKS nlohmann_json::nlohmann_json PkgConfig::GLIB)

cagepress_folder(words/language USES ${model} base/* LINKS PkgConfig::GLIB)
cagepress_folder(words/explain USES ${model} puzzles/logic words/language)
cagepress_folder(words USES ${model} words/*)
cagepress_folder(words/teach USES ${model} puzzles/logic puzzles/select words/*)

cagepress_folder(graphics/frame HOT USES base base/files LINKS PkgConfig::LCMS PkgConfig::PANGO)
cagepress_folder(graphics/edition USES ${model} base/* words/language graphics/frame)
cagepress_folder(graphics/artwork HOT USES ${model} base/files words/language graphics/frame graphics/edition
  LINKS PkgConfig::EXIF PkgConfig::JPEG PkgConfig::LCMS PkgConfig::PNG PkgConfig::QPDF PkgConfig::PANGO ZLIB::ZLIB)
cagepress_folder(graphics/draw HOT USES ${model} words/language graphics/* LINKS zint::zint)

# What holds no generator, no solver and no file.
set(values ${model} words words/language words/explain graphics/*)
cagepress_folder(recipe USES ${values} base/files)
list(APPEND values recipe)
cagepress_folder(recipe/stored USES ${values} base/* puzzles/notation LINKS nlohmann_json::nlohmann_json)
cagepress_folder(recipe/read USES ${values} base/* puzzles/logic puzzles/notation recipe/stored
  LINKS md4c::md4c md4c-html::md4c-html PkgConfig::GLIB)
cagepress_folder(recipe/lock USES ${values} base/* puzzles/notation puzzles/select recipe/stored recipe/read
  LINKS nlohmann_json::nlohmann_json)
cagepress_folder(recipe/fill USES base/* puzzles/* words/* graphics/* recipe/*)

cagepress_folder(pages/layout HOT USES ${values})
foreach(planner lesson cover book column worksheet image)
  cagepress_folder(pages/${planner} USES ${values} pages/*)
endforeach()
cagepress_folder(pages USES ${values} pages/*)

set(printing ${model} base/files words/language graphics/frame graphics/edition graphics/artwork)
cagepress_folder(output HOT USES ${printing} LINKS PkgConfig::QPDF)
cagepress_folder(output/proof HOT USES ${printing} output LINKS PkgConfig::QPDF PkgConfig::PANGO)
cagepress_folder(output/write HOT USES ${printing} output/* LINKS PkgConfig::PANGO PkgConfig::PNG PkgConfig::QPDF)
cagepress_folder(output/web USES ${values} base/files puzzles/logic
  LINKS PkgConfig::GLIB PkgConfig::PANGO nlohmann_json::nlohmann_json)

cagepress_folder(app/api USES base/* puzzles/* words/* graphics/* recipe/* pages/* output/*
  LINKS nlohmann_json::nlohmann_json PkgConfig::GLIB PkgConfig::GIO)
cagepress_folder(app/studio USES app/api LINKS ${CAGEPRESS_HTTP} nlohmann_json::nlohmann_json PkgConfig::GLIB)
cagepress_folder(app/cli USES app/api app/studio LINKS Boost::program_options)
target_compile_definitions(cagepress_app_cli PRIVATE CAGEPRESS_VERSION="${PROJECT_VERSION}")

# The build folder finds its data as an installed tree does.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cagepress)
foreach(folder fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/cagepress/${folder} SYMBOLIC RESULT failed)
  if(failed)
    file(COPY ${folder} DESTINATION ${PROJECT_BINARY_DIR}/share/cagepress)
  endif()
endforeach()

add_executable(cagepress_program src/app/main.cpp)
cagepress_check_includes(cagepress_program)
cagepress_settings(cagepress_program)
target_link_libraries(cagepress_program PRIVATE cagepress_app_cli)

add_library(cagepress_release_1_0 OBJECT src/app/release_1_0.cpp)
cagepress_settings(cagepress_release_1_0)

# Shared, so that its users need none of the libraries that it is built on. Only include/cagepress is exported.
add_library(cagepress_library SHARED $<TARGET_OBJECTS:cagepress_app_api> $<TARGET_OBJECTS:cagepress_release_1_0>)
add_library(cagepress::cagepress ALIAS cagepress_library)
target_link_libraries(cagepress_library PRIVATE cagepress_app_api)
target_compile_features(cagepress_library PUBLIC cxx_std_20)
target_include_directories(cagepress_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(cagepress_library PROPERTIES EXPORT_NAME cagepress VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR} LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON)
set_target_properties(cagepress_program cagepress_library PROPERTIES OUTPUT_NAME cagepress
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
  add_executable(bench_session EXCLUDE_FROM_ALL bench/session.cpp)
  cagepress_settings(bench_session)
  target_link_libraries(bench_session PRIVATE cagepress_app_api)
else()
  set_target_properties(cagepress_program cagepress_app_cli cagepress_app_studio PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CAGEPRESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CAGEPRESS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
