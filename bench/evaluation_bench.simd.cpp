#include <benchmark/benchmark.h>

#include "bench/on_each_path.hpp"
#include "strategies/othello/lanes/evaluations.hpp"
#include "tests/support/othello_positions.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

template <Evaluation E>
void evaluate(benchmark::State& state) {
  const std::vector<View> views = sample_views(256, Random(1));
  while (state.KeepRunningBatch(std::ssize(views))) {
    for (const View& view : views) benchmark::DoNotOptimize(E{}(view.position));
  }
}

}  // namespace
ROUNDROBIN_END_PATH

namespace {

bool register_all() {
  on_path(ROUNDROBIN_THIS_PATH, "othello/eval=discs", evaluate<Discs>);
  on_path(ROUNDROBIN_THIS_PATH, "othello/eval=weighted", evaluate<Weighted>);
  on_path(ROUNDROBIN_THIS_PATH, "othello/eval=modified", evaluate<Modified>);
  on_path(ROUNDROBIN_THIS_PATH, "othello/eval=mobility", evaluate<Mobility>);
  return true;
}

const bool kRegistered = register_all();

}  // namespace
}  // namespace roundrobin::othello
