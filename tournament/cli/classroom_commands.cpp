#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/classroom/grade.hpp"
#include "tournament/classroom/intake.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"

namespace roundrobin {
namespace {

std::string needed(const Arguments& arguments, const std::string& flag, std::string_view example) {
  const std::vector<std::string> values = arguments.all(flag);
  if (values.empty() || values.back().empty())
    throw InputError(fmt::format("--{0} is missing; add it, as in --{0} {1}", flag, example));
  return values.back();
}

Exit take_in(const Arguments& arguments) {
  const Config terms = resolve_game(terms_from(arguments));
  IntakePlan plan{.download = arguments.operands[0],
                  .out = needed(arguments, "out", "class"),
                  .recipe = Recipe(arguments.all("command"), arguments.all("build")),
                  .adapter = arguments.last("adapter").value_or(""),
                  .students = arguments.last("students"),
                  .limits = terms.limits,
                  .threads = terms.threads};
  if (const auto time = arguments.last("build-time"))
    plan.build_time = Seconds(parse_seconds("--build-time", *time, 0.001));
  if (!arguments.has("build"))
    warn_of_unused(arguments,
                   {{"build-time", "", ""}, setting_flag("memory"), setting_flag("sandbox")},
                   "without --build, as nothing is run");
  return watch(arguments, Interrupts::End,
               [&](const Observer& observer, const std::stop_token& /*stop*/) {
                 return intake(plan, observer);
               });
}

Exit give_marks(const Arguments& arguments) {
  const GradePlan plan{
      .settings = terms_from(arguments),
      .roster = arguments.last("roster"),
      .player = arguments.operands.empty() ? std::nullopt : std::optional(arguments.operands[0]),
      .rubric = needed(arguments, "rubric", "rubric.csv"),
      .out = needed(arguments, "out", "grades"),
      .most_games = arguments.last("max-games")};
  return watch(arguments, Interrupts::Stop, std::bind_front(grade, plan));
}

}  // namespace

std::vector<Command> classroom_commands() {
  return {
      {.name = "intake",
       .help = "Turn a download of submissions into folders and a roster",
       .operands = "ZIP|FOLDER",
       .flags = Flags{{"out", "DIR", "Where the folders and roster.csv go"},
                      {"command", "CMD", "What runs a program in its folder; may be repeated"},
                      {"build", "CMD", "What builds it there first; may be repeated"},
                      {"adapter", "NAME", "The convention that the programs follow"},
                      {"students", "FILE", "The class list, for those who handed in nothing"},
                      {"build-time", "TIME", "The time for a build (2min)"},
                      {"memory", "SIZE", "A build's resident memory, such as 2G (no limit)"},
                      {"sandbox", "", "Build under bubblewrap"}} +
                flags_of({Scope::Threads}) + output_flags(),
       .example = "intake all.zip --out class --command 'python3 bot.py'",
       .run = take_in},
      {.name = "grade",
       .help = "Give marks and feedback for scores against fixed opponents",
       .operands = "[PLAYER]",
       .flags = Flags{{"roster", "FILE", "The class; or give one player instead"},
                      {"rubric", "FILE", "A table of opponent, score and points"},
                      {"out", "DIR", "Where all goes; repeat the command to go on there"},
                      {"games", "N", "Games against each opponent, at the least (20)"},
                      {"max-games", "N", "And at the most, for a mark in doubt (16 times that)"},
                      {"max-timeouts", "N",
                       "Stop playing a program that times out in its first N games (4)"},
                      setting_flag("openings"),
                      setting_flag("plies"),
                      {"log-programs", "",
                       "Keep what programs print in every game, not only the first two"}} +
                flags_of({Scope::Game, Scope::Chance, Scope::Limits, Scope::Threads}) +
                output_flags(),
       .example = "grade --roster class.csv --rubric rubric.csv --out grades",
       .run = give_marks},
  };
}

}  // namespace roundrobin
