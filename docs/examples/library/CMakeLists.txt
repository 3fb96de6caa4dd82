# A program of your own that calls the library.
#   cmake -B build && cmake --build build && build/ladder
cmake_minimum_required(VERSION 3.22)
project(ladder LANGUAGES CXX)
find_package(roundrobin REQUIRED)

add_executable(ladder ladder.cpp)
target_link_libraries(ladder PRIVATE roundrobin::roundrobin)
