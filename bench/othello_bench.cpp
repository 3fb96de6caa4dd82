#include <benchmark/benchmark.h>

#include "bench/on_each_path.hpp"
#include "engine/othello/kernels/kernels.hpp"
#include "strategies/core/spec.hpp"
#include "tests/support/othello_positions.hpp"

namespace roundrobin::othello {
namespace {

const std::vector<View>& views() {
  static const std::vector<View> sample = sample_views(256, Random(1));
  return sample;
}

void legal_moves(benchmark::State& state) {
  const Kernels& path = kernels();
  while (state.KeepRunningBatch(std::ssize(views()))) {
    for (const View& view : views()) benchmark::DoNotOptimize(path.legal_moves(view.position));
  }
}

void flips(benchmark::State& state) {
  const Kernels& path = kernels();
  while (state.KeepRunningBatch(std::ssize(views()))) {
    for (const View& view : views())
      benchmark::DoNotOptimize(path.flips(view.position, first_square(view.legal)));
  }
}

void perft(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(kernels().perft(kStartPosition, 9));
}

void playouts(benchmark::State& state) {
  Random random(1);
  Playouts batch;
  while (state.KeepRunningBatch(Playouts::kSize)) {
    for (std::size_t game = 0; game < Playouts::kSize; ++game)
      batch.set(game, kStartPosition, random.next());
    benchmark::DoNotOptimize(kernels().play_out(batch));
  }
}

/// The time is for one decision.
void decide(benchmark::State& state, const std::string& spec) {
  const Player<Othello> player = Spec("othello", spec).make_player<Othello>();
  Turn turn;
  Boards boards = 0;
  while (state.KeepRunningBatch(std::ssize(views()))) {
    for (const View& view : views()) boards += player.choose(view, turn).boards.value_or(0);
  }
  state.counters["boards"] = {static_cast<double>(boards), benchmark::Counter::kIsRate};
}

bool register_othello() {
  on_each_path("othello/legal_moves", legal_moves);
  on_each_path("othello/flips", flips);
  on_each_path("othello/perft9", perft);
  on_each_path("othello/playouts", playouts);
  for (const char* spec :
       {"random", "greedy", "minimax:depth=4", "alphabeta:depth=5", "alphabeta:depth=5,ties=random",
        "alphabeta:depth=5,order=static", "alphabeta:depth=5,order=eval",
        "alphabeta:depth=5,order=killer", "alphabeta:eval=iago", "alphabeta:eval=pattern", "expert",
        "champion", "champion:depth=10", "mcts"}) {
    on_each_path(std::string("othello/") + spec,
                 [=](benchmark::State& state) { decide(state, spec); });
  }
  return true;
}

const bool kRegistered = register_othello();

}  // namespace
}  // namespace roundrobin::othello
