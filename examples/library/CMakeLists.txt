cmake_minimum_required(VERSION 3.22)
project(cagepress_example LANGUAGES CXX)

set(CAGEPRESS_GIT_URL "" CACHE STRING "Fetch cagepress from here, rather than use an installed copy")
if(CAGEPRESS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(cagepress GIT_REPOSITORY ${CAGEPRESS_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(cagepress)
else()
  find_package(cagepress 1.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE cagepress::cagepress)
