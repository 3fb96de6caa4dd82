#include <set>

#include "strategies/external/adapter.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"
#include "tournament/commands/course.hpp"
#include "tournament/commands/run.hpp"
#include "tournament/report/catalogue.hpp"

namespace roundrobin {
namespace {

Exit run_tournament(const Arguments& arguments) {
  const Plan plan = plan_from(arguments);
  if (arguments.has("dry-run"))
    return watch(arguments, Interrupts::Stop, std::bind_front(estimate_time, plan));
  return watch_for_report(arguments, Interrupts::Stop, std::bind_front(run, plan));
}

Exit course(const Arguments& arguments) {
  const Style style = style_from(arguments);
  CoursePlan plan{
      .replacements = arguments.all("with"), .settings = settings_from(arguments), .warn = warn};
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
  if (const auto adapter = arguments.last("adapter")) {
    warn_of_unused(arguments, {{"game", "", ""}, {"format", "", ""}}, "with --adapter");
    print(std::string(adapter_text(*adapter)));
    return Exit::Done;
  }
  const auto game = arguments.last("game");
  print(render(catalogue(game ? std::vector{&find_game(*game)} : all_games()),
               style_from(arguments)));
  return Exit::Done;
}

}  // namespace

std::vector<Command> playing_commands() {
  return {
      {.name = "run",
       .help = "Play a tournament; with no players, of every strategy and preset",
       .operands = "[PLAYER...]",
       .flags = flags_of({Scope::Run}) +
                Flags{{"roster", "FILE",
                       "Further players: a table of name and command; may be repeated"},
                      {"reuse", "DIR", "Take over the games of unchanged players from this run"},
                      {"dry-run", "", "Only count the games and estimate the time"}} +
                schedule_flags() + flags_of({Scope::Threads, Scope::Rating}) + Flags{pairs_flag()} +
                output_flags(),
       .example = "run random alphabeta:depth=1..4 --games 200",
       .run = run_tournament},
      {.name = "course",
       .help = "Print the classic Othello course table",
       .operands = "[PLAYER...]",
       .flags =
           Flags{{"search", "NAME", "minimax or alphabeta (minimax)"},
                 {"ties", "RULE", "first or random (first)"},
                 {"with", "NAME=SPEC", "Put a player in a standard one's place; may be repeated"}} +
           flags_of({Scope::Chance, Scope::Threads, Scope::Limits}) + output_flags(),
       .example = "course --search alphabeta mine=alphabeta:eval=modified",
       .run = course},
      {.name = "list",
       .help = "List the games, strategies, options and defaults",
       .flags = Flags{{"game", "NAME", "Only this game"},
                      {"adapter", "NAME", "Print this adapter instead, to copy and change"}} +
                output_flags(),
       .example = "list --game othello",
       .run = list},
  };
}

}  // namespace roundrobin
