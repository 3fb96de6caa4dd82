add_executable(benchmarks othello_bench.cpp search_bench.cpp tournament_bench.cpp)
target_link_libraries(benchmarks PRIVATE roundrobin::roundrobin benchmark::benchmark_main)
target_compile_definitions(benchmarks PRIVATE ROUNDROBIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(benchmarks PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY})

roundrobin_add_on_each_path(benchmarks evaluation_bench.simd.cpp benchmark::benchmark)

add_executable(calibrate calibrate.cpp real_play.cpp simulations.cpp)
target_link_libraries(calibrate PRIVATE roundrobin::roundrobin)
set_target_properties(calibrate PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY})
