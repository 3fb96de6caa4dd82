# A project of your own: the whole program, with one more strategy.
#   cmake -B build && cmake --build build
#   build/my_roundrobin run corners wdiff1
# Without an installed roundrobin, add -DROUNDROBIN_GIT=URL to the first command.
cmake_minimum_required(VERSION 3.22)
project(my_roundrobin LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(ROUNDROBIN_GIT)
  include(FetchContent)
  FetchContent_Declare(roundrobin GIT_REPOSITORY ${ROUNDROBIN_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(roundrobin)
else()
  find_package(roundrobin REQUIRED)
endif()

add_executable(my_roundrobin main.cpp ../corners.cpp)
target_link_libraries(my_roundrobin PRIVATE roundrobin::roundrobin)
