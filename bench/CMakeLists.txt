find_package(benchmark REQUIRED)

roundrobin_layer(bench EXCLUDE calibrate.cpp simulations.cpp
  LINK roundrobin::tournament benchmark::benchmark)
target_compile_definitions(roundrobin_bench_hot PRIVATE ROUNDROBIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_executable(benchmarks)
target_link_libraries(benchmarks PRIVATE roundrobin::bench benchmark::benchmark_main)

add_executable(calibrate calibrate.cpp simulations.cpp)
target_link_libraries(calibrate PRIVATE roundrobin::tournament)
