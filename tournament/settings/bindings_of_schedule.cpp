#include <fmt/format.h>

#include "tournament/settings/bindings.hpp"

namespace roundrobin::binding {
namespace {

void apply_schedule(const Given& given, Config& config) {
  if (!given.text) return;
  const auto kind = static_cast<ScheduleKind>(choose_name(given.flag, *given.text, kScheduleNames));
  if (kind == ScheduleKind::RoundRobin) return;
  if (config.sprt || config.kind != ScheduleKind::RoundRobin)
    throw InputError("only `run` has a schedule to choose; leave it out");
  if (config.seats() != 2)
    throw InputError(
        fmt::format("--schedule {} needs a game of two seats; for more, play a round robin",
                    lower(*given.text)));
  config.kind = kind;
}

Json store_schedule(const Manifest& run) {
  return kScheduleNames[run.has_stages() ? static_cast<std::size_t>(run.kind) : 0];
}

void apply_stages(const Given& given, Config& config) {
  constexpr std::int64_t kMostStages = 1000;
  if (!given.text) return;
  if (config.kind == ScheduleKind::Swiss || config.kind == ScheduleKind::Knockout) {
    config.stages = parse_integer(given.flag, *given.text, 1, kMostStages);
  } else {
    throw InputError(
        "--stages is for a Swiss or a knockout; add --schedule swiss, or leave it out");
  }
}

void apply_total_games(const Given& given, Config& config) {
  constexpr std::int64_t kMostAdaptiveGames = 10'000'000;
  if (config.kind != ScheduleKind::Adaptive) {
    if (given.text)
      throw InputError(
          "--total-games is for an adaptive schedule; add --schedule adaptive, or give --games");
    return;
  }
  if (!given.text) throw InputError("--schedule adaptive needs a budget; add --total-games N");
  const auto games =
      static_cast<Count>(parse_integer(given.flag, *given.text, 2, kMostAdaptiveGames));
  if (const Count fewest = 2 * (config.players.size() - 1); games < fewest)
    throw InputError(fmt::format("--total-games {} cannot link {} players; give at least {}", games,
                                 config.players.size(), fewest));
  config.total_games = games - (games % 2);
  if (games % 2 == 1)
    config.warnings.push_back(
        fmt::format("games come in pairs, so --total-games {} plays {}", games, games - 1));
}

void apply_games(const Given& given, Config& config) {
  if (config.kind == ScheduleKind::Adaptive) {
    config.rounds = 1;
    if (given.text && (*given.text != "2" || config.is_typed("games")))
      config.warnings.emplace_back(
          "--games has no effect on an adaptive schedule, which has --total-games");
    return;
  }
  const Count per_match = config.games_per_match(config.seats());
  const auto games = static_cast<Count>(parse_integer(
      config.sprt ? "--max-games" : "--games", given.text.value_or(config.sprt ? "100000" : "100"),
      per_match == 2 ? 2 : 1, kMostGames));
  if (per_match == 2 && games % 2 != 0 && !config.sprt) {
    throw InputError(fmt::format(
        "--games {} is odd, but each round is played from both seats; give an even number, like {}",
        games, games + 1));
  }
  config.rounds = config.sprt ? games / 2 : (games + per_match - 1) / per_match;
}

void apply_shard(const Given& given, Config& config) {
  constexpr std::int64_t kMostShards = 1000;
  if (!given.text) return;
  if (config.sprt) throw InputError("a sequential test cannot be split; leave the shard out");
  const std::vector<std::string_view> parts = split(*given.text, '/');
  if (parts.size() != 2)
    throw InputError(
        fmt::format("--shard cannot be {}; write I/N, such as 0/8", quote(*given.text)));
  const std::int64_t count = parse_integer("N of --shard I/N", parts[1], 1, kMostShards);
  config.shard = {
      .index = static_cast<Count>(parse_integer("I of --shard I/N", parts[0], 0, count - 1)),
      .count = static_cast<Count>(count)};
}

Json store_shard(const Manifest& run) {
  return run.shard.count > 1 ? Json(fmt::format("{}/{}", run.shard.index, run.shard.count))
                             : Json();
}

void apply_shard_games(const Given& given, Config& config) {
  if (!given.text || !config.has_stages() || config.shard.count == 1) return;
  const std::vector<std::string_view> ends = split(*given.text, '-');
  const std::int64_t first =
      parse_integer("the first of shard_games", ends.front(), 0, kLargestInteger);
  config.shard.first = static_cast<GameId>(first);
  config.shard.end =
      parse_integer("the last of shard_games", ends.back(), first, kLargestInteger) + 1;
}

Json store_shard_games(const Manifest& run) {
  return run.shard.end ? Json(fmt::format("{}-{}", run.shard.first, *run.shard.end - 1)) : Json();
}

void apply_max_timeouts(const Given& given, Config& config) {
  constexpr std::int64_t kMostTimeouts = 120;  // whole rounds for any number of seats
  if (!given.text || lower(*given.text) == "none") return;
  if (config.sprt)
    throw InputError(
        "unplayed games are no evidence for a sequential test; leave max_timeouts out");
  if (config.kind == ScheduleKind::Adaptive)
    config.warnings.emplace_back(
        "--max-timeouts has no effect on an adaptive schedule, whose pairings are of two games");
  const auto games =
      static_cast<Count>(parse_integer("--max-timeouts", *given.text, 1, kMostTimeouts));
  config.max_timeouts = (games + config.seats() - 1) / config.seats() * config.seats();
}

}  // namespace

Binding kind(ScheduleKind chosen) {
  const auto apply = [=](const Given& given, Config& config) {
    if (given.text && on_or_off(given.flag, *given.text)) config.kind = chosen;
  };
  return {apply, [=](const Manifest& run) { return Json(run.kind == chosen); }};
}

Binding schedule() { return {apply_schedule, store_schedule}; }

Binding stages() {
  return {apply_stages, [](const Manifest& run) { return or_null(run.stages); }};
}

Binding total_games() {
  return {apply_total_games, [](const Manifest& run) { return or_null(run.total_games); }};
}

Binding games() { return {apply_games, &Manifest::games_per_table}; }

Binding shard() { return {apply_shard, store_shard}; }

Binding shard_games() { return {apply_shard_games, store_shard_games}; }

Binding max_timeouts() {
  return {apply_max_timeouts, [](const Manifest& run) { return or_null(run.max_timeouts); }};
}

Binding record_level() {
  const auto read = [](const std::string& flag, const std::string& text) {
    return choose_name(flag + " level", text, {"games", "moves"}) == 1;
  };
  return member(&Manifest::record_moves, read,
                [](bool moves) { return moves ? "moves" : "games"; });
}

Binding statistics() {
  return member(&Manifest::statistics, [](const auto& /*flag*/, const std::string& text) {
    return text == "1" ? Statistics::First : Statistics::Current;
  });
}

}  // namespace roundrobin::binding
