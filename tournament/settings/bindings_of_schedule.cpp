#include <fmt/format.h>

#include "tournament/settings/bindings.hpp"

namespace roundrobin::binding {
namespace {

void apply_games(const Given& given, Config& config) {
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

void apply_max_timeouts(const Given& given, Config& config) {
  constexpr std::int64_t kMostTimeouts = 120;  // whole rounds for any number of seats
  if (!given.text || lower(*given.text) == "none") return;
  if (config.sprt)
    throw InputError(
        "unplayed games are no evidence for a sequential test; leave max_timeouts out");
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

Binding games() { return {apply_games, &Manifest::games_per_table}; }

Binding shard() { return {apply_shard, store_shard}; }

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
