#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

#include "engine/core/code_path.hpp"

namespace roundrobin {

using Measurement = std::function<void(benchmark::State&)>;

/// Registers NAME/PATH, if this processor has the path.
inline void on_path(CodePath path, const std::string& name, const Measurement& measure) {
#ifdef __x86_64__
  __builtin_cpu_init();  // registration runs before main
#endif
  if (path > usable_code_paths().back()) return;
  benchmark::RegisterBenchmark((name + '/' + name_of(path)).c_str(), [=](benchmark::State& state) {
    use_code_path(path);
    measure(state);
  })->MeasureProcessCPUTime();
}

inline void on_each_path(const std::string& name, const Measurement& measure) {
  for (const CodePath path : usable_code_paths()) on_path(path, name, measure);
}

}  // namespace roundrobin
