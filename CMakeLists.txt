cmake_minimum_required(VERSION 3.21)
project(Parlour VERSION 0.1.0 LANGUAGES CXX)

option(PARLOUR_TESTS "Build the tests" OFF)
option(PARLOUR_WERROR "Treat warnings as errors" OFF)
option(PARLOUR_UNITY "Compile each folder as one file: quicker from scratch, slower after a small edit" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Layer.cmake)

add_subdirectory(src)
include(cmake/Install.cmake)

if(PARLOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
