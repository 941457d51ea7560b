cmake_minimum_required(VERSION 3.25)
project(judge VERSION 0.1.0 DESCRIPTION "A local online judge" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2)

option(JUDGE_TESTS "Build the tests and the benchmark" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)

include(cmake/Libraries.cmake)
include(cmake/Layer.cmake)

# From the bottom up. A layer may use only those before it.
add_subdirectory(judge/model)
add_subdirectory(judge/os)
add_subdirectory(judge/problem)
