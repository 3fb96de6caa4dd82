# What users build against the installed package.
cmake_minimum_required(VERSION 3.22)
project(users LANGUAGES CXX)
find_package(roundrobin REQUIRED)

add_subdirectory(../released/outside outside)
target_sources(my_roundrobin PRIVATE ../released/nim.cpp ${EXAMPLES}/tictactoe.cpp)

# Names that were free at the first release stay the user's own.
file(READ ../released/nim.cpp game)
string(REPLACE [["nim"]] [["kalah"]] game "${game}")
file(READ ../released/corners.cpp strategy)
string(REPLACE [["corners"]] [["mtdf"]] strategy "${strategy}")
string(APPEND strategy [[
const roundrobin::RegisterStrategy<roundrobin::othello::Othello> kChampion(
    {.name = "champion", .help = "the user's champion"}, nullptr);
]])
file(READ ../released/edges.cpp evaluation)
string(REPLACE [["edges"]] [["mix"]] evaluation "${evaluation}")
file(WRITE ${PROJECT_BINARY_DIR}/namesakes.cpp "${game}${strategy}${evaluation}")
target_sources(my_roundrobin PRIVATE ${PROJECT_BINARY_DIR}/namesakes.cpp)

add_library(evaluations SHARED ../released/edges.cpp)
target_link_libraries(evaluations PUBLIC roundrobin::roundrobin)
target_link_libraries(my_roundrobin PRIVATE -Wl,--no-as-needed evaluations)

# The library links into a shared one too, as a binding for another language needs.
add_library(shared_ladder SHARED ${EXAMPLES}/library/ladder.cpp)
target_link_libraries(shared_ladder PRIVATE roundrobin::library)
target_link_options(shared_ladder PRIVATE LINKER:--no-undefined)
add_subdirectory(${EXAMPLES}/library library)
