#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "bench/on_each_path.hpp"
#include "engine/platform/machine.hpp"
#include "engine/rummikub/notation.hpp"
#include "engine/rummikub/solver.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/settings/settings.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

Settings random_games(Count games) {
  return {.players = {{.spec = "a=random"}, {.spec = "b=random"}},
          .values = {{"games", std::to_string(games)}, {"openings", "none"}, {"threads", "1"}}};
}

void play(benchmark::State& state, const Settings& settings) {
  Count games = 0;
  while (state.KeepRunning()) {
    Tournament tournament(resolve(settings));
    tournament.play();
    games += tournament.conclude().games;
  }
  state.counters["games"] = {static_cast<double>(games), benchmark::Counter::kIsRate};
}

/// Times each reference position by itself, for their median and their worst.
void solve_rummikub(benchmark::State& state) {
  std::vector<rummikub::View> views;
  TextFile(ROUNDROBIN_SOURCE_DIR "/tests/data/rummikub_max_tiles.tsv")
      .for_each_line([&](std::string_view line, std::size_t number) {
        if (number > 1) views.push_back(rummikub::read_position({}, line));
      });
  std::vector<double> seconds(views.size());
  while (state.KeepRunning()) {
    for (std::size_t i = 0; i < views.size(); ++i) {
      const auto began = std::chrono::steady_clock::now();
      benchmark::DoNotOptimize(rummikub::most_tiles(views[i], views[i].rack));
      seconds[i] += std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }
  }
  std::ranges::sort(seconds);
  state.counters["median"] = {seconds[seconds.size() / 2], benchmark::Counter::kAvgIterations};
  state.counters["worst"] = {seconds.back(), benchmark::Counter::kAvgIterations};
}
BENCHMARK(solve_rummikub)->Name("rummikub/exact");

/// All the counting and fitting of a run of a million distinct games, without the games.
void tally_a_million(benchmark::State& state) {
  const Config config = resolve(random_games(1'000'000));
  const Schedule schedule = config.schedule();
  Record record;
  config.referee()->play({}, {}, record);
  while (state.KeepRunning()) {
    Tally tally(config, schedule);
    for (GameId id = 0; id < schedule.games(); ++id) {
      record.fixture = {
          .id = id,
          .round = id / 2,
          .players = {static_cast<PlayerId>(id % 2), static_cast<PlayerId>(1 - (id % 2))}};
      for (std::size_t digit = 0; digit < 3; ++digit)
        record.moves[digit] = static_cast<char>(id >> (8 * digit));
      tally.add(record);
    }
    benchmark::DoNotOptimize(summarise(config, tally));
  }
}
BENCHMARK(tally_a_million)->Name("statistics/million_games")->Unit(benchmark::kMillisecond);

void rate_200_players(benchmark::State& state) {
  constexpr PlayerId kPlayers = 200;
  Random random(1);
  std::vector<Meeting> meetings;
  for (PlayerId a = 0; a < kPlayers; ++a) {
    for (PlayerId b = a + 1; b < kPlayers; ++b) {
      Meeting& meeting = meetings.emplace_back(Meeting{.a = a, .b = b});
      for (int game = 0; game < 100; ++game)
        meeting.sample.add(1, random.unit() < score_of(5.0 * (b - a)) ? 2 : 0);
    }
  }
  while (state.KeepRunning()) {
    Summary summary{.players = std::vector<PlayerSummary>(kPlayers)};
    add_ratings(meetings, RoundScatter(), summary, 1);
    benchmark::DoNotOptimize(summary);
  }
}
BENCHMARK(rate_200_players)->Name("statistics/200_players")->Unit(benchmark::kMillisecond);

/// The manager's own processor time for a move of an outside program, which here is `sed`. With
/// a core idle, most of it goes on waking that core.
void manage_a_move(benchmark::State& state, unsigned threads) {
  const std::string bot = R"(bot:cmd=sed -uE 's/.*"legal":."(..).*/\1/')";
  double moves = 0;
  while (state.KeepRunning()) {
    Config config = resolve({.players = {{.spec = "a=" + bot}, {.spec = "b=" + bot}},
                             .values = {{"games", "200"}, {"threads", std::to_string(threads)}}});
    prepare_programs(config, {});
    Tournament tournament(std::move(config));
    tournament.play();
    for (const PlayerSummary& player : tournament.conclude().players)
      moves += static_cast<double>(player.turns.value_or(0));
  }
  state.counters["seconds_a_move"] = {moves,
                                      benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(manage_a_move, all_cores, usable_cores())->MeasureProcessCPUTime()->Iterations(3);
BENCHMARK_CAPTURE(manage_a_move, one_thread, 1)->MeasureProcessCPUTime()->Iterations(3);

bool register_all() {
  on_each_path("tournament/random",
               [](benchmark::State& state) { play(state, random_games(50'000)); });
  on_each_path("tournament/every_strategy", [](benchmark::State& state) {
    play(state, {.values = {{"games", "4"}, {"threads", "1"}}});
  });
  on_path(CodePath::Scalar, "tournament/rummikub", [](benchmark::State& state) {
    play(state, {.values = {{"game", "rummikub"}, {"games", "20"}, {"threads", "1"}}});
  });
  return true;
}

const bool kRegistered = register_all();

}  // namespace
}  // namespace roundrobin
