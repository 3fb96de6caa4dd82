#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/cli/conduct.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/check_report.hpp"
#include "tournament/jobs/rate.hpp"
#include "tournament/report/cells.hpp"

namespace roundrobin {
namespace {

Settings sprt_settings_from(const Arguments& arguments) {
  Settings settings = settings_from(arguments);
  auto& test = settings.sprt ? *settings.sprt : settings.sprt.emplace();
  if (arguments.has("non-regression")) {
    if (arguments.has("elo0") || arguments.has("elo1"))
      throw InputError("--non-regression sets --elo0 and --elo1; give it or them");
    test["elo0"] = "-10";
    test["elo1"] = "0";
  }
  for (const char* const flag : {"elo0", "elo1", "alpha", "beta", "model"}) {
    if (const auto value = arguments.last(flag)) test[flag] = *value;
  }
  if (arguments.has("max-games")) settings.games = arguments.last("max-games");
  return settings;
}

Exit sprt(const Arguments& arguments) {
  const Settings settings = sprt_settings_from(arguments);
  const auto typed = arguments.last("counts");
  if (!typed) return conduct(arguments, settings);
  if (!arguments.operands.empty())
    throw InputError("--counts plays no games; leave out the players");
  Flags of_play = Flags{{"max-games", "", ""}} + game_flags() + seed_flags() + schedule_flags();
  std::erase_if(of_play,
                [](const Flag& flag) { return flag.name == "config" || flag.name == "no-save"; });
  warn_of_unused(arguments, of_play, "with --counts, which plays no games");
  const Sprt test = resolve_sprt(settings);
  const Pentanomial counts = parse_counts(*typed);
  print(render(report(test, counts), style_from(arguments)));
  return exit_for(test.verdict(test.llr(counts)));
}

Exit check_baseline(const Arguments& arguments) {
  const Style style = style_from(arguments);
  CheckPlan plan{.baseline = {arguments.operands[0]},
                 .replacements = arguments.all("with"),
                 .exact = arguments.has("exact"),
                 .threads = resolve_threads({.threads = arguments.last("threads")})};
  if (const auto loss = arguments.last("max-loss"))
    plan.max_loss = parse_number("--max-loss", *loss, 0, 1e6);
  const auto junit = arguments.last("junit");
  if (junit) check_writable(*junit);

  const CheckResult result = check(plan);
  warn(result.warnings);
  print(render(report(result), style));
  if (junit) replace_file(*junit, junit_text(result));
  if (arguments.has("update")) {
    update_baseline(plan);
    if (!arguments.has("quiet"))
      tell("Accepted today's games as the baseline in " + arguments.operands[0]);
    return Exit::Done;
  }
  if (result.is_undecided()) return Exit::Undecided;
  return result.has_failed() ? Exit::No : Exit::Done;
}

Exit rate_table(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const auto [summary, repeated_rows, rows_with_repeats, near_duplicate, unplayed] =
      rate(arguments.operands[0], arguments.last("anchor"));
  print(report_summary(summary, {}, pair_list_from(arguments), style));
  if (unplayed > 0) warn({"left out " + counted(unplayed, "unplayed game")});
  if (near_duplicate)
    warn({quote(*near_duplicate) +
          " differs from another name only in letter case, and is rated apart"});
  if (rows_with_repeats > 0) {
    tell(
        fmt::format("warning: distinct_games shows repeated games in {}, so the intervals may be "
                    "far too narrow",
                    counted(rows_with_repeats, "row")));
  }
  if (repeated_rows > 0) {
    tell(fmt::format("warning: {} named a pair again, and counted as further games",
                     counted(repeated_rows, "row")));
  }
  return Exit::Done;
}

}  // namespace

std::vector<Command> verdict_commands() {
  return {
      {.name = "sprt",
       .help = "Play a new player against an old one until the verdict is clear",
       .operands = "NEW OLD",
       .most_operands = 2,
       .flags = Flags{{"elo0", "ELO", "The lead under H0 (0)"},
                      {"elo1", "ELO", "The lead under H1 (10)"},
                      {"non-regression", "", "Test --elo0 -10 against --elo1 0"},
                      {"alpha", "P", "The chance of passing when H0 is true (0.05)"},
                      {"beta", "P", "The chance of failing when H1 is true (0.05)"},
                      {"model", "NAME", "logistic or normalized Elo (logistic)"},
                      {"max-games", "N", "Stop undecided here (100000)"},
                      {"counts", "LL,LD,DD,WD,WW", "Judge these rounds instead of playing"}} +
                game_flags() + seed_flags() + schedule_flags() + thread_flags() + output_flags(),
       .example = "sprt alphabeta:eval=modified alphabeta",
       .run = sprt},
      {.name = "check",
       .help = "Test whether any player is weaker than in a stored baseline",
       .operands = "DIR",
       .fewest_operands = 1,
       .most_operands = 1,
       .flags =
           Flags{{"with", "NAME=SPEC", "Put another player in this one's place; may be repeated"},
                 {"exact", "", "Fail on any change of moves"},
                 {"max-loss", "ELO", "Exit 3 if a larger loss could have been missed"},
                 {"junit", "FILE", "Also write a JUnit report"},
                 {"update", "", "Then make today's games the baseline, and exit 0"}} +
           thread_flags() + output_flags(),
       .example = "check results/baseline --with wdiff3=wdiff3:eval=modified",
       .run = check_baseline},
      {.name = "rate",
       .help = "Rate a result folder, or a table of a,b,wins,draws,losses",
       .operands = "FILE",
       .fewest_operands = 1,
       .most_operands = 1,
       .flags = rating_flags() + output_flags(),
       .example = "rate league.csv --anchor random",
       .run = rate_table},
  };
}

}  // namespace roundrobin
