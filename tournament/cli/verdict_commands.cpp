#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"
#include "tournament/commands/rate.hpp"
#include "tournament/commands/run.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_report.hpp"

namespace roundrobin {
namespace {

Plan sprt_plan_from(const Arguments& arguments) {
  Plan plan = plan_from(arguments);
  if (arguments.has("non-regression")) {
    if (arguments.has("elo0") || arguments.has("elo1"))
      throw InputError("--non-regression sets --elo0 and --elo1; give it or them");
    plan.settings.insert({{"elo0", "-10"}, {"elo1", "0"}});
  }
  if (const auto games = arguments.last("max-games")) plan.settings["games"] = *games;
  return plan;
}

Exit judge_counts(Arguments arguments, const std::string& typed) {
  if (!arguments.operands.empty())
    throw InputError("--counts plays no games; leave out the players");
  arguments.flags.erase("no-save");  // which it obeys anyway
  Flags of_play = Flags{{"max-games", "", ""}} + schedule_flags();
  std::erase_if(of_play, [](const Flag& flag) { return flag.name == "config"; });
  warn_of_unused(arguments, of_play, "with --counts, which plays no games");
  const Sprt test = resolve_sprt(sprt_settings_of(sprt_plan_from(arguments)));
  const Pentanomial counts = parse_counts(typed);
  print(render(report(test, counts), style_from(arguments)));
  return exit_for(verdict_of(test.verdict(test.llr(counts))));
}

Exit test_sequentially(const Arguments& arguments) {
  if (const auto counts = arguments.last("counts")) return judge_counts(arguments, *counts);
  return watch_for_report(arguments, Interrupts::Stop,
                          std::bind_front(sprt, sprt_plan_from(arguments)));
}

Exit check_players(const Arguments& arguments) {
  CheckPlan plan{.baseline = arguments.operands[0],
                 .replacements = arguments.all("with"),
                 .exact = arguments.has("exact"),
                 .threads = resolve_threads(arguments.last("threads")),
                 .junit = arguments.last("junit"),
                 .update = arguments.has("update")};
  if (const auto loss = arguments.last("max-loss"))
    plan.max_loss = parse_number("--max-loss", *loss, 0, 1e6);
  if (const auto ratio = arguments.last("max-slowdown"))
    plan.max_slowdown = parse_number("--max-slowdown", *ratio, 1, 1e6);
  if (const auto ratio = arguments.last("max-boards"))
    plan.max_boards = parse_number("--max-boards", *ratio, 1, 1e6);
  const Exit exit = watch(arguments, Interrupts::End, std::bind_front(check, plan));
  return plan.update ? Exit::Done : exit;
}

Exit rate_table(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const auto [summary, warnings] = rate(arguments.operands[0], arguments.last("anchor"));
  print(report_summary(summary, {}, style));
  warn(warnings);
  return Exit::Done;
}

}  // namespace

std::vector<Command> verdict_commands() {
  return {
      {.name = "sprt",
       .help = "Play a new player against an old one until the verdict is clear",
       .operands = "[NEW OLD]",
       .flags = flags_of({Scope::Sprt}) +
                Flags{{"non-regression", "", "Test --elo0 -10 against --elo1 0"},
                      {"max-games", "N", "Stop undecided here (100000)"},
                      {"counts", "LL,LD,DD,WD,WW", "Judge these rounds instead of playing"}} +
                schedule_flags() + flags_of({Scope::Threads}) + output_flags(),
       .example = "sprt alphabeta:eval=modified alphabeta",
       .run = test_sequentially},
      {.name = "check",
       .help = "Test whether any player is weaker or slower than in a stored baseline",
       .operands = "DIR",
       .flags =
           Flags{{"with", "NAME=SPEC", "Put another player in this one's place; may be repeated"},
                 {"exact", "", "Fail on any change of moves"},
                 {"max-loss", "ELO", "Exit 3 if a larger loss could have been missed"},
                 {"max-slowdown", "RATIO", "Fail if a player's time per move has grown by more"},
                 {"max-boards", "RATIO", "Fail if its boards per move have"},
                 {"junit", "FILE", "Also write a JUnit report"},
                 {"update", "", "Then make today's games the baseline, and exit 0"}} +
           flags_of({Scope::Threads}) + output_flags(),
       .example = "check results/baseline --with wdiff3=wdiff3:eval=modified",
       .run = check_players},
      {.name = "rate",
       .help = "Rate a folder, a file of games, or a table of a,b,wins,draws,losses",
       .operands = "FILE",
       .flags = flags_of({Scope::Rating}) + Flags{pairs_flag()} + output_flags(),
       .example = "rate league.csv --anchor random",
       .run = rate_table},
  };
}

}  // namespace roundrobin
