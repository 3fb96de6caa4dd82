# What users build against the installed package.
cmake_minimum_required(VERSION 3.22)
project(users LANGUAGES CXX)
find_package(roundrobin REQUIRED)

add_subdirectory(../released/outside outside)
target_sources(my_roundrobin PRIVATE ../released/edges.cpp ../released/nim.cpp ${EXAMPLES}/tictactoe.cpp)

# The library links into a shared one too, as a binding for another language needs.
add_library(shared_ladder SHARED ${EXAMPLES}/library/ladder.cpp)
target_link_libraries(shared_ladder PRIVATE roundrobin::roundrobin)
target_link_options(shared_ladder PRIVATE LINKER:--no-undefined)
add_subdirectory(${EXAMPLES}/library library)
