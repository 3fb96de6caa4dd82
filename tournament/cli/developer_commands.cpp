#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"
#include "tournament/history/history.hpp"
#include "tournament/tuning/tune.hpp"

namespace roundrobin {
namespace {

Exit tune_player(const Arguments& arguments) {
  TunePlan plan{.plan = plan_from(arguments),
                .parameters = arguments.all("param"),
                .opponents = arguments.all("against"),
                .games = arguments.last("games")};
  plan.plan.settings.erase("games");
  if (const auto games = arguments.last("max-games")) plan.plan.settings["games"] = *games;
  return watch(arguments, Interrupts::Stop, std::bind_front(tune, plan));
}

Exit trace_history(const Arguments& arguments) {
  const auto player = arguments.last("player");
  if (!player) throw InputError("history needs a player; add --player 'bot:cmd=COMMAND'");
  HistoryPlan plan{.revisions = arguments.operands[0],
                   .player = *player,
                   .build = arguments.last("build"),
                   .plan = plan_from(arguments)};
  plan.plan.players = arguments.all("against");
  return watch(arguments, Interrupts::Stop, std::bind_front(history, plan));
}

}  // namespace

std::vector<Command> developer_commands() {
  const Flags terms = flags_of({Scope::Game, Scope::Chance}) +
                      Flags{setting_flag("plies"), setting_flag("openings")} +
                      flags_of({Scope::Limits, Scope::Threads}) + output_flags();
  return {
      {.name = "tune",
       .help = "Search for better values of a player's numbers, and test them",
       .operands = "[PLAYER]",
       .flags = Flags{{"param", "NAME=LOW..HIGH...",
                       "An option, or a {NAME} in a command; may be repeated"},
                      {"against", "SPEC...", "Play these rather than itself; may be repeated"},
                      {"games", "N", "Games for the search (10000)"},
                      {"max-games", "N", "Games for the test, at most (as many, or 2000)"},
                      setting_flag("model"),
                      setting_flag("elo0"),
                      {"elo1", "ELO", "The lead under H1 (20)"},
                      {"alpha", "P", "The chance of confirming a gain that is none (0.02)"},
                      setting_flag("beta"),
                      {"resume", "DIR",
                       "Go on with this tuning, or begin it there if a player is given"},
                      {"assume-unchanged", "", "Take programs to be those that it began with"}} +
                folder_flags() + terms,
       .example = "tune alphabeta:depth=2,eval=mix --param discs=-9..9",
       .run = tune_player},
      {.name = "history",
       .help = "Measure a player's strength and cost at each commit of a git range",
       .operands = "REVISIONS",
       .flags = Flags{{"player", "SPEC", "The player; its relative paths are those of each commit"},
                      {"against", "SPEC...", "The opponents; may be repeated"},
                      {"build", "CMD", "A shell command that builds the player"},
                      {"games", "N", "Games against each opponent (200)"},
                      {"out", "DIR", "For the page and figures (.git/roundrobin/report)"},
                      {"no-save", "", "Keep and reuse no games, and write no page"}} +
                terms,
       .example = "history HEAD~9.. --player bot:cmd=./a.py --against hard",
       .run = trace_history},
  };
}

}  // namespace roundrobin
