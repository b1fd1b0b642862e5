set(CAGEPRESS_POOL "" CACHE STRING
  "Which of light, hot, solvers and tests to compile as one unit each: the least work from scratch, with much memory")

# The compiler settings of every target of ours.
function(cagepress_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD ${CAGEPRESS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${target} PRIVATE POINTERHOLDER_TRANSITION=4)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8)
    return()
  endif()
  # Fused multiply-adds would make layouts differ between machines. Designated initialisers leave out defaults.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
    $<$<BOOL:${CAGEPRESS_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 raises these falsely inside std::string and std::optional, and takes the files of a unity build for headers.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
  if(CAGEPRESS_SANITIZE OR CAGEPRESS_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all
      $<$<BOOL:${CAGEPRESS_FUZZ}>:-fsanitize=fuzzer-no-link>)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

# Makes the library cagepress_FOLDER from src/FOLDER, less any folder within it that has a library of its own.
# USES lists every other folder that its files may include, directly or through another header: `graphics/*` is a
# whole wing. Folders not marked HOT are optimised lightly, which builds much faster.
function(cagepress_folder folder)
  cmake_parse_arguments(ARG "HOT" "" "USES;LINKS" ${ARGN})
  set(pattern ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  if(folder MATCHES /)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${pattern})
  else()
    file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  endif()
  string(REPLACE / _ target cagepress/${folder})

  # The solvers are too slow to test under sanitizers unoptimised; the rest would be too slow to compile optimised.
  if(folder MATCHES "^puzzles/(model|search|logic|kinds)$")
    set(pool solvers)
    set(optimise $<$<CONFIG:Release>:-O2> $<$<CONFIG:Sanitize>:-O1>)
  elseif(ARG_HOT)
    set(pool hot)
    set(optimise $<$<CONFIG:Release>:-O2>)
  else()
    set(pool light)
    set(optimise $<$<CONFIG:Release>:-O1>)
  endif()

  # A pool holds the sources of all the folders that are optimised alike. Those of app have settings of their own.
  set(library ${target})
  if(NOT sources)
    add_library(${target} INTERFACE)
  elseif(pool IN_LIST CAGEPRESS_POOL AND NOT folder MATCHES ^app/)
    set(library cagepress_pool_${pool})
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${library})
  endif()
  if(sources)
    if(NOT TARGET ${library})
      add_library(${library} STATIC)
      cagepress_settings(${library})
      # A pool and the folders outside it use each other.
      set_target_properties(${library} PROPERTIES LINK_INTERFACE_MULTIPLICITY 4)
      if(NOT MSVC)
        target_compile_options(${library} PRIVATE ${optimise})
      endif()
    endif()
    target_sources(${library} PRIVATE ${sources})
    target_link_libraries(${library} PUBLIC fmt::fmt PRIVATE ${ARG_LINKS})
  endif()

  # A folder can name only those declared before it, so no two use each other.
  get_property(earlier GLOBAL PROPERTY CAGEPRESS_FOLDERS)
  set(allowed ${folder})
  foreach(use ${ARG_USES})
    string(REPLACE "/*" "(/.*)?" matching "^${use}$")
    set(used ${earlier})
    list(FILTER used INCLUDE REGEX ${matching})
    if(NOT used)
      message(SEND_ERROR "${folder} uses ${use}, which is not declared before it")
    endif()
    list(APPEND allowed ${used})
    list(TRANSFORM used REPLACE / _)
    list(TRANSFORM used PREPEND cagepress_)
    target_link_libraries(${library} INTERFACE ${used})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY CAGEPRESS_FOLDERS ${folder})
  list(JOIN allowed " " row)
  set_property(GLOBAL APPEND_STRING PROPERTY CAGEPRESS_USES "${row}\n")
endfunction()

# Fails the build, after any edit, if a file reaches a folder that its own does not use.
function(cagepress_check_includes target)
  get_property(table GLOBAL PROPERTY CAGEPRESS_USES)
  set(uses ${PROJECT_BINARY_DIR}/uses.txt)
  file(CONFIGURE OUTPUT ${uses} CONTENT "${table}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.?pp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(OUTPUT includes.checked DEPENDS ${files} ${uses} ${script} COMMENT "Checking includes"
    COMMAND ${CMAKE_COMMAND} -DSRC=${PROJECT_SOURCE_DIR}/src -DUSES=${uses} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked)
  add_custom_target(cagepress_includes DEPENDS includes.checked)
  add_dependencies(${target} cagepress_includes)
endfunction()
