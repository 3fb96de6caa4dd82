# A project of your own: the whole program, with one more strategy.
#   cmake -B build -DROUNDROBIN_DIR=PATH/TO/roundrobin && cmake --build build
#   build/my_roundrobin run corners wdiff1
cmake_minimum_required(VERSION 3.22)
project(my_roundrobin LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
add_subdirectory(${ROUNDROBIN_DIR} roundrobin EXCLUDE_FROM_ALL)

add_executable(my_roundrobin main.cpp ${ROUNDROBIN_DIR}/docs/examples/corners.cpp)
target_link_libraries(my_roundrobin PRIVATE roundrobin::tournament)
