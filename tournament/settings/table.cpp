#include "tournament/settings/table.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "engine/core/text.hpp"
#include "strategies/external/bot_request.hpp"
#include "tournament/settings/parts.hpp"
#include "tournament/text/json.hpp"

namespace roundrobin {
namespace {

bool is_on(const Given& given, const std::string& key) {
  return choose_name("value of " + key, given.text.value_or("false"), {"false", "true"}) == 1;
}

std::optional<PlayerId> find_player(std::string_view what, const Given& given, const Field& field) {
  if (!given.text) return std::nullopt;
  return static_cast<PlayerId>(choose_name(what, *given.text, field.names()));
}

Json player_name(std::optional<PlayerId> id, const Field& field) {
  return id ? Json(field.players[*id].name) : Json();
}

Sprt test_of(const Scheduling& run) { return run.sprt.value_or(Sprt()); }

bool had_no_programs(const Manifest& earlier, const Manifest& /*now*/) {
  return !earlier.has_programs();
}

std::vector<Setting> of_the_game() {
  return {
      {.key = "format", .value = "N"},  // which is checked before any other field is read
      {.key = "game",
       .scope = Scope::Game,
       .value = "NAME",
       .help = "The game (othello); `list` shows them all",
       .apply =
           [](const Given& given, Config& config) {
             config.game = given.text ? &find_game(*given.text) : &default_game();
           },
       .store = [](const Manifest& run) -> Json { return run.game->about.name; }},
      {.key = "rules",
       .scope = Scope::Game,
       .value = "KEY=VALUE",
       .help = "A rule of the game; may be repeated",
       .load = load_rules,
       .apply = apply_rules,
       .store = [](const Manifest& run) { return rules_json(run.rules); }},
      {.key = "seed",
       .scope = Scope::Chance,
       .value = "N",
       .help = "The seed of all chance (1)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text)
               config.seed =
                   static_cast<Seed>(parse_integer("--seed", *given.text, 0, kLargestInteger));
           },
       .store = [](const Manifest& run) -> Json { return run.seed; }},
      {.key = "threads",
       .scope = Scope::Threads,
       .value = "N",
       .help = "Threads to use (all usable cores)",
       .apply = [](const Given& given,
                   Config& config) { config.threads = resolve_threads(given.text); }},
  };
}

std::vector<Setting> of_limits() {
  return {
      {.key = "clock",
       .scope = Scope::Limits,
       .value = "TIME+INCREMENT",
       .help = "An outside program's time for a game, and the gain per move",
       .apply = apply_clock,
       .store = [](const Manifest& run) -> Json {
         const auto& clock = run.limits.clock;
         return clock ? Json(fmt::format("{}+{}", clock->game.count(), clock->increment.count()))
                      : Json();
       }},
      {.key = "move_time",
       .scope = Scope::Limits,
       .value = "TIME",
       .help = "Its time for a move (10s)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text && !(config.limits.clock && given.text == "none"))
               config.limits.move_time = Seconds(parse_seconds("--move-time", *given.text, 0.001));
           },
       .store = [](const Manifest& run) -> Json {
         return run.limits.move_time ? Json(run.limits.move_time->count()) : Json("none");
       },
       .is_harmless = had_no_programs},
      {.key = "start_time",
       .scope = Scope::Limits,
       .value = "TIME",
       .help = "Added to a process's first move (5s)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text)
               config.limits.start_time = Seconds(parse_seconds("--start-time", *given.text, 0));
           },
       .store = [](const Manifest& run) -> Json { return run.limits.start_time.count(); },
       .is_harmless = had_no_programs},
      {.key = "memory",
       .scope = Scope::Limits,
       .value = "SIZE",
       .help = "Its resident memory, such as 512M (no limit)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text) config.limits.memory = parse_bytes("--memory", *given.text);
           },
       .store = [](const Manifest& run) -> Json {
         return run.limits.memory ? Json(fmt::format("{}K", *run.limits.memory >> 10)) : Json();
       },
       .is_harmless = had_no_programs},
      {.key = "sandbox",
       .scope = Scope::Limits,
       .help = "Run it under bubblewrap",
       .apply = [](const Given& given,
                   Config& config) { config.limits.sandbox = is_on(given, "sandbox"); },
       .store = [](const Manifest& run) -> Json { return run.limits.sandbox; },
       .is_harmless = had_no_programs},
      {.key = "ponder",
       .scope = Scope::Limits,
       .help = "Let it run on other players' turns",
       .apply = [](const Given& given,
                   Config& config) { config.limits.ponder = is_on(given, "ponder"); },
       .store = [](const Manifest& run) -> Json { return run.limits.ponder; },
       .is_harmless = had_no_programs},
  };
}

std::vector<Setting> of_the_test() {
  return {
      {.key = "sprt",
       .scope = Scope::Sprt,
       .load = load_sprt,
       .apply =
           [](const Given& given, Config& config) {
             if (given.text) config.sprt.emplace();
           },
       .store = store_sprt,
       .may_differ_in = Joining::Reuse},
      {.key = "model",
       .scope = Scope::Sprt,
       .value = "NAME",
       .help = "logistic or normalized Elo (logistic)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text && config.sprt)
               config.sprt->model = static_cast<EloModel>(
                   choose_name("--model", *given.text, {kModelNames.begin(), kModelNames.end()}));
           },
       .store = [](const Manifest& run) -> Json {
         return kModelNames[static_cast<std::size_t>(test_of(run).model)];
       }},
      {.key = "elo0",
       .scope = Scope::Sprt,
       .value = "ELO",
       .help = "The lead under H0 (0)",
       .apply = [](const Given& given,
                   Config& config) { apply_elo(given, "--elo0", &Sprt::elo0, config); },
       .store = [](const Manifest& run) -> Json { return test_of(run).elo0; }},
      {.key = "elo1",
       .scope = Scope::Sprt,
       .value = "ELO",
       .help = "The lead under H1 (10)",
       .apply = [](const Given& given,
                   Config& config) { apply_elo(given, "--elo1", &Sprt::elo1, config); },
       .store = [](const Manifest& run) -> Json { return test_of(run).elo1; }},
      {.key = "alpha",
       .scope = Scope::Sprt,
       .value = "P",
       .help = "The chance of passing when H0 is true (0.05)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text && config.sprt)
               config.sprt->alpha = parse_number("--alpha", *given.text, 1e-12, 0.99);
           },
       .store = [](const Manifest& run) -> Json { return test_of(run).alpha; }},
      {.key = "beta",
       .scope = Scope::Sprt,
       .value = "P",
       .help = "The chance of failing when H1 is true (0.05)",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text && config.sprt)
               config.sprt->beta = parse_number("--beta", *given.text, 1e-12, 0.99);
             check_sprt(test_of(config));
           },
       .store = [](const Manifest& run) -> Json { return test_of(run).beta; }},
  };
}

std::vector<Setting> of_the_kind() {
  return {
      {.key = "single_game",
       .apply =
           [](const Given& given, Config& config) {
             if (is_on(given, "single_game")) config.kind = ScheduleKind::SingleGame;
           },
       .store = [](const Manifest& run) -> Json { return run.kind == ScheduleKind::SingleGame; },
       .may_differ_in = Joining::Reuse},
      {.key = "imported",
       .apply =
           [](const Given& given, Config& config) {
             if (is_on(given, "imported")) config.kind = ScheduleKind::Imported;
           },
       .store = [](const Manifest& run) -> Json { return run.kind == ScheduleKind::Imported; }},
  };
}

std::vector<Setting> of_the_field() {
  return {
      {.key = "players",
       .load = load_players,
       .apply = apply_players,
       .store = store_players,
       .may_differ_in = Joining::Reuse},
      {.key = "anchor",
       .scope = Scope::Rating,
       .value = "NAME",
       .help = "Rate this player 0, rather than the mean",
       .apply =
           [](const Given& given, Config& config) {
             config.anchor = find_player("--anchor player", given, config);
           },
       .store = [](const Manifest& run) -> Json { return player_name(run.anchor, run); },
       .may_differ_in = Joining::Resume},
      {.key = "disqualified",
       .load = load_dropouts,
       .apply = [](const Given& given, Config& config) { config.dropouts = given.all.dropouts; },
       .store = store_dropouts,
       .may_differ_in = Joining::Resume},
      {.key = "program_files",
       .load = load_program_files,
       .apply = [](const Given& given,
                   Config& config) { config.program_files = given.all.program_files; },
       .store = [](const Manifest& run) -> Json { return run.program_files; },
       .may_differ_in = Joining::Merge},
  };
}

std::vector<Setting> of_the_schedule() {
  return {
      {.key = "games",
       .scope = Scope::Run,
       .value = "N",
       .help = "Games per pairing or table (100)",
       .apply = apply_games,
       .store = [](const Manifest& run) -> Json { return run.games_per_table(); },
       .may_differ_in = Joining::Resume},
      {.key = "gauntlet",
       .scope = Scope::Run,
       .value = "NAME",
       .help = "Play only this player's pairings",
       .apply =
           [](const Given& given, Config& config) {
             config.gauntlet = find_player("--gauntlet player", given, config);
           },
       .store = [](const Manifest& run) -> Json { return player_name(run.gauntlet, run); },
       .may_differ_in = Joining::Reuse},
      {.key = "shard",
       .scope = Scope::Run,
       .value = "I/N",
       .help = "Play only share I, from 0, of N; `merge` joins them",
       .apply = apply_shard,
       .store = [](const Manifest& run) -> Json {
         return run.shard.count > 1 ? Json(fmt::format("{}/{}", run.shard.index, run.shard.count))
                                    : Json();
       },
       .may_differ_in = Joining::Reuse},
      {.key = "max_timeouts",
       .scope = Scope::Run,
       .value = "N",
       .help = "Leave a pairing unplayed if a program times out in its first N games (none)",
       .apply = apply_max_timeouts,
       .store = [](const Manifest& run) -> Json { return or_null(run.max_timeouts); },
       .may_differ_in = Joining::Resume},
      {.key = "record",
       .scope = Scope::Schedule,
       .value = "moves",
       .help = "Also store each move's boards and value",
       .apply =
           [](const Given& given, Config& config) {
             config.record_moves = choose_name("--record level", given.text.value_or("games"),
                                               {"games", "moves"}) == 1;
           },
       .store = [](const Manifest& run) -> Json { return run.record_moves ? "moves" : "games"; },
       .is_harmless = [](const Manifest& /*earlier*/,
                         const Manifest& now) { return !now.record_moves; }},
      {.key = "statistics",
       .value = "N",
       .apply =
           [](const Given& given, Config& config) {
             if (given.text == "1") config.statistics = Statistics::First;
           },
       .store = [](const Manifest& run) -> Json { return static_cast<int>(run.statistics); },
       .may_differ_in = Joining::Merge},
      {.key = "plies",
       .scope = Scope::Schedule,
       .value = "N",
       .help = "Use only the first N moves of each game in the file"},
      {.key = "openings",
       .scope = Scope::Schedule,
       .value = "FROM",
       .help = "random:PLIES, none or a file (random:8 in Othello)",
       .load = load_openings,
       .apply = apply_openings,
       .store = store_openings,
       .is_harmless =
           [](const Manifest& earlier, const Manifest& now) {
             // Lists are compared opening by opening.
             return !earlier.openings.list.empty() && !now.openings.list.empty();
           }},
  };
}

}  // namespace

std::string Setting::flag() const {
  std::string name = key == "rules" ? "rule" : key;
  std::ranges::replace(name, '_', '-');
  return name;
}

const std::vector<Setting>& all_settings() {
  static const std::vector<Setting> table = [] {
    std::vector<Setting> rows;
    for (const auto part :
         {of_the_game, of_the_kind, of_limits, of_the_test, of_the_field, of_the_schedule})
      std::ranges::move(part(), std::back_inserter(rows));
    return rows;
  }();
  return table;
}

}  // namespace roundrobin
