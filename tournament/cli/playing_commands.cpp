#include <set>

#include "tournament/cli/conduct.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/course.hpp"
#include "tournament/report/catalogue.hpp"

namespace roundrobin {
namespace {

Exit run(const Arguments& arguments) {
  const Settings settings = settings_from(arguments);
  if (settings.sprt && !arguments.has("resume"))
    throw InputError("this configuration is a sequential test; use sprt --config");
  return conduct(arguments, settings);
}

Exit course(const Arguments& arguments) {
  const Style style = style_from(arguments);
  CoursePlan plan{
      .replacements = arguments.all("with"), .settings = settings_from(arguments), .warn = warn};
  resolve_threads(plan.settings);
  plan.search = arguments.last("search").value_or(plan.search);
  plan.ties = arguments.last("ties").value_or(plan.ties);
  const std::vector<CourseRow> rows = play_course(plan);
  print(report_course(rows, style));
  std::set<std::string> told;
  for (const CourseRow& row : rows) {
    for (const std::string& forfeit : row.forfeits) {
      if (told.insert(forfeit).second) tell("warning: " + forfeit);
    }
  }
  return Exit::Done;
}

Exit list(const Arguments& arguments) {
  const auto game = arguments.last("game");
  print(render(catalogue(game ? std::vector{&find_game(*game)} : all_games()),
               style_from(arguments)));
  return Exit::Done;
}

}  // namespace

std::vector<Command> playing_commands() {
  return {
      {.name = "run",
       .help = "Play a round robin; with no players, of every strategy and preset",
       .operands = "[PLAYER...]",
       .most_operands = Command::kAny,
       .flags =
           Flags{
               {"games", "N", "Games a pairing or table (100)"},
               {"gauntlet", "NAME", "Play only this player's pairings"},
               {"roster", "FILE", "Further players: a table of name and command; may be repeated"},
               {"reuse", "DIR", "Take over the games of unchanged players from this run"},
               {"shard", "I/N", "Play only share I, from 0, of N; `merge` joins them"},
               {"max-timeouts", "N",
                "Leave a pairing unplayed if a program times out in its first N games (none)"},
               {"dry-run", "", "Only count the games and estimate the time"}} +
           game_flags() + seed_flags() + schedule_flags() + thread_flags() + rating_flags() +
           output_flags(),
       .example = "run random alphabeta:depth=1..4 --games 200",
       .run = run},
      {.name = "course",
       .help = "Print the classic Othello course table",
       .operands = "[PLAYER...]",
       .most_operands = Command::kAny,
       .flags = Flags{{"search", "NAME", "minimax or alphabeta (minimax)"},
                      {"ties", "RULE", "first or random (first)"},
                      {"with", "NAME=SPEC", "Put a player in a standard one's place"},
                      ignored_threads_flag()} +
                seed_flags() + limit_flags() + output_flags(),
       .example = "course --search alphabeta mine=alphabeta:eval=modified",
       .run = course},
      {.name = "list",
       .help = "List the games, strategies, options and defaults",
       .flags = Flags{{"game", "NAME", "Only this game"}} + output_flags(),
       .example = "list --game othello",
       .run = list},
  };
}

}  // namespace roundrobin
