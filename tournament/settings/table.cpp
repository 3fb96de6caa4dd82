#include "tournament/settings/table.hpp"

#include <algorithm>

#include "tournament/settings/bindings.hpp"

namespace roundrobin {
namespace {

bool had_no_programs(const Manifest& earlier, const Manifest& /*now*/) {
  return !earlier.has_programs();
}

bool had_no_timed_players(const Manifest& earlier, const Manifest& /*now*/) {
  return !earlier.has_programs() && !earlier.has_python();
}

bool needs_no_moves(const Manifest& /*earlier*/, const Manifest& now) { return !now.record_moves; }

/// Lists are compared opening by opening.
bool are_both_lists(const Manifest& earlier, const Manifest& now) {
  return !earlier.openings.list.empty() && !now.openings.list.empty();
}

std::vector<Setting> make_table() {
  using namespace binding;
  // The columns are the members of Setting: key, scope, value, help, binding, and any leniency.
  return {
      {"format", Scope::File, "N", ""},  // which is checked before any other field is read
      {"game", Scope::Game, "NAME", "The game (othello); `list` shows them all", game()},
      {"rules", Scope::Game, "KEY=VALUE", "A rule of the game; may be repeated", rules()},
      {"seed", Scope::Chance, "N", "The seed of all chance (1)",
       member(&Terms::seed, whole_number(0, kLargestInteger))},
      {"threads", Scope::Threads, "N", "Threads to use (all usable cores)", threads()},
      {"single_game", Scope::File, "", "", kind(ScheduleKind::SingleGame), Joining::Reuse},
      {"imported", Scope::File, "", "", kind(ScheduleKind::Imported)},

      {"clock", Scope::Limits, "TIME+INCREMENT",
       "An outside program's time for a game, and the gain per move", binding::clock()},
      {"move_time", Scope::Limits, "TIME", "Its time for a move (10s)", move_time(), std::nullopt,
       had_no_timed_players},
      {"start_time", Scope::Limits, "TIME", "Added to a process's first move (5s)", start_time(),
       std::nullopt, had_no_timed_players},
      {"memory", Scope::Limits, "SIZE", "Its resident memory, such as 512M (no limit)", memory(),
       std::nullopt, had_no_programs},
      {"sandbox", Scope::Limits, "", "Run it under bubblewrap", member(&Limits::sandbox, on_or_off),
       std::nullopt, had_no_programs},
      {"ponder", Scope::Limits, "", "Let it run on other players' turns",
       member(&Limits::ponder, on_or_off), std::nullopt, had_no_programs},

      {"sprt", Scope::Sprt, "", "", binding::sprt(), Joining::Reuse},
      {"model", Scope::Sprt, "NAME", "logistic or normalized Elo (logistic)", elo_model()},
      {"elo0", Scope::Sprt, "ELO", "The lead under H0 (0)", hypothesis(&Sprt::elo0)},
      {"elo1", Scope::Sprt, "ELO", "The lead under H1 (10)", hypothesis(&Sprt::elo1)},
      {"alpha", Scope::Sprt, "P", "The chance of passing when H0 is true (0.05)",
       error_rate(&Sprt::alpha)},
      {"beta", Scope::Sprt, "P", "The chance of failing when H1 is true (0.05)", binding::beta()},

      {"players", Scope::File, "", "", players(), Joining::Reuse},
      {"anchor", Scope::Rating, "NAME[=ELO]", "Rate this player 0, or ELO, rather than the mean",
       anchor(), Joining::Resume},
      {"disqualified", Scope::File, "", "", dropouts(), Joining::Resume},
      {"aliases", Scope::File, "", "", aliases(), Joining::Merge},
      {"program_files", Scope::File, "", "", program_files(), Joining::Merge},

      {"schedule", Scope::Run, "KIND", "round-robin, swiss, knockout or adaptive (round-robin)",
       schedule(), Joining::Reuse},
      {"stages", Scope::Run, "N", "The stages of a Swiss, or the most of a knockout", stages(),
       Joining::Resume},
      {"total_games", Scope::Run, "N", "The games that an adaptive schedule may spend",
       total_games(), Joining::Resume},
      {"games", Scope::Run, "N", "Games per pairing or table (100)", games(), Joining::Resume},
      {"gauntlet", Scope::Run, "NAME", "Play only this player's pairings; may be repeated",
       gauntlet(), Joining::Reuse},
      {"shard", Scope::Run, "I/N", "Play only share I, from 0, of N; `merge` joins them", shard(),
       Joining::Reuse},
      {"shard_games", Scope::File, "FIRST-LAST", "", shard_games(), Joining::Reuse},
      {"max_timeouts", Scope::Run, "N",
       "Leave a pairing unplayed if a program times out in its first N games (none)",
       max_timeouts(), Joining::Resume},
      {"record", Scope::Schedule, "moves", "Also store each move's boards and value",
       record_level(), std::nullopt, needs_no_moves},
      {"log_programs", Scope::Schedule, "",
       "Keep what outside programs read and print, below DIR/logs", log_programs()},
      {"statistics", Scope::File, "N", "", statistics(), Joining::Merge},
      {"plies", Scope::Schedule, "N", "Use only the first N moves of each game in the file"},
      {"openings", Scope::Schedule, "FROM", "random:PLIES, none or a file (random:8 in Othello)",
       openings(), std::nullopt, are_both_lists},
      {"outline", Scope::File, "", "", outline(), Joining::Merge},
  };
}

}  // namespace

std::string Setting::flag() const {
  std::string name = key == "rules" ? "rule" : key;
  std::ranges::replace(name, '_', '-');
  return name;
}

const std::vector<Setting>& all_settings() {
  static const std::vector<Setting> table = make_table();
  return table;
}

}  // namespace roundrobin
