#include <benchmark/benchmark.h>

#include <algorithm>

#include "tournament/settings/config.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {
namespace {

/// A player, and positions from all phases of a game.
struct Subject {
  Subject(const std::string& game, const std::string& player) {
    const Config config = resolve_game({.values = {{"game", game}}});
    positions = config.game->positions(config);
    positions->add_sample(Spec(game, "random"), 200, Random(1), Positions::Sampling::All);
    analyst = positions->analyst(Spec(game, player), Positions::Detail::Decision);
  }

  std::unique_ptr<Positions> positions;
  Positions::Analyst analyst;
};

void search(benchmark::State& state, const std::string& game, const std::string& player) {
  const Subject subject(game, player);
  Boards boards = 0;
  while (
      state.KeepRunningBatch(static_cast<benchmark::IterationCount>(subject.positions->size()))) {
    for (std::size_t index = 0; index < subject.positions->size(); ++index)
      boards += subject.analyst(index, Random(index)).boards.value_or(0);
  }
  state.counters["boards"] = {static_cast<double>(boards), benchmark::Counter::kIsRate};
}

/// The longest move on a budget of 10 ms, in CPU time: a wait for a core is not the search's doing.
void longest_move(benchmark::State& state) {
  Seconds longest{};
  while (state.KeepRunning()) {
    for (const char* game : {"othello", "connect4", "kalah"}) {
      for (const char* player : {"alphabeta:time=10ms", "mtdf:time=10ms,order=eval,table=4096"}) {
        const Subject subject(game, player);
        for (std::size_t index = 0; index < subject.positions->size(); ++index)
          longest = std::max<Seconds>(
              longest, subject.analyst(index, Random(index)).cost.value_or(MoveCost()).cpu);
      }
    }
  }
  state.counters["longest"] = longest.count();
}

constexpr const char* kPlain = "alphabeta:depth=8";
constexpr const char* kEnhanced = "negascout:depth=8,order=eval,table=16,deepen";

BENCHMARK_CAPTURE(search, othello_plain, "othello", kPlain);
BENCHMARK_CAPTURE(search, othello_enhanced, "othello", kEnhanced);
BENCHMARK_CAPTURE(search, connect4_plain, "connect4", kPlain);
BENCHMARK_CAPTURE(search, connect4_enhanced, "connect4", kEnhanced);
BENCHMARK_CAPTURE(search, kalah_plain, "kalah", kPlain);
BENCHMARK_CAPTURE(search, kalah_enhanced, "kalah", kEnhanced);
BENCHMARK(longest_move)->Iterations(1);

}  // namespace
}  // namespace roundrobin
