#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/commands/perft.hpp"
#include "tournament/commands/repeat.hpp"
#include "tournament/commands/solve.hpp"
#include "tournament/commands/train.hpp"
#include "tournament/commands/tree.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/run/programs.hpp"

namespace roundrobin {
namespace {

/// Sixty moves, with a pass before each.
constexpr int kDeepestPerft = 120;

void check_json_lines(const Arguments& arguments) {
  const Format format = style_from(arguments).format;
  if (format != Format::Json && format != Format::Table)
    throw InputError(
        "this command prints one JSON object per line; use --format json, or leave it out");
}

/// Those that go with --from.
Flags repeat_flags() {
  return {{"id", "N", "The id of that game"},
          {"move", "N", "The number of that move, as `show` counts"},
          {"requests", "FILE", "Write there what an outside program is sent, for a debugger"}};
}

Exit analyze_stored(const Arguments& arguments, const Folder& folder) {
  const auto id = arguments.last("id");
  const auto move = arguments.last("move");
  if (!id || !move) throw InputError("--from needs a game and a move; add --id N --move N");
  for (const Flag& flag : Flags{{"positions", "", ""}, setting_flag("plies")} +
                              flags_of({Scope::Game, Scope::Chance})) {
    if (arguments.has(flag.name))
      throw InputError(fmt::format("--from gives the game, so leave --{} out", flag.name));
  }
  std::vector<std::string> warnings;
  const Analysis analysis = repeat_decision(
      {.folder = folder,
       .game = static_cast<GameId>(parse_integer("--id", *id, 0, kLargestInteger)),
       .ply = static_cast<Count>(parse_integer("--move", *move, 1, kLargestInteger) - 1),
       .player = arguments.operands[0],
       .settings = plan_from(arguments).settings,
       .requests = arguments.last("requests")},
      warnings);
  warn(warnings);
  print(analysis_line(analysis));
  return analysis.forfeit ? Exit::Failed : Exit::Done;
}

Exit analyze_positions(const Arguments& arguments) {
  check_json_lines(arguments);
  if (const auto folder = arguments.last("from")) return analyze_stored(arguments, {*folder});
  warn_of_unused(arguments, repeat_flags(), "without --from");
  const Settings settings = settings_from(arguments);
  Config config = resolve_game(settings);
  config.enter({parse_spec(config.game->about.name, arguments.operands[0])});
  const auto file = arguments.last("positions");
  if (!file)
    throw InputError("analyze needs positions; add --positions FILE, or - for standard input");
  prepare_programs(config, {});
  const auto positions = read_positions(config, *file, resolve_plies(arguments.last("plies")));
  warn(config.warnings);
  return analyze(config, *positions, print) ? Exit::Done : Exit::Failed;
}

Exit solve(const Arguments& arguments) {
  check_json_lines(arguments);

  ProgressLine progress(arguments.has("quiet"));
  const auto show = [&](const std::string& status) {
    progress.show(status);
    return !is_interrupted();
  };
  const SolvePlan plan{
      .file = arguments.operands[0],
      .plies = resolve_plies(arguments.last("plies")),
      .table = arguments.last("table"),
      .warn =
          [](const std::vector<std::string>& warnings) {
            catch_interrupts();  // not sooner, or Ctrl-C could not end a wait for input
            warn(warnings);
          },
      .watch = show};
  const bool finished =
      solve_positions(resolve_game(settings_from(arguments)), plan, [&](std::string_view line) {
        progress.wipe();
        print(line);
      });
  return finished ? Exit::Done : Exit::Interrupted;
}

Exit compare_players(const Arguments& arguments) {
  if (arguments.has("positions") && arguments.has("sample"))
    throw InputError("--positions and --sample contradict each other; keep one");
  const auto sample =
      parse_integer("--sample", arguments.last("sample").value_or("200"), 1, kMostPositions);
  ComparePlan plan{.plan = plan_from(arguments),
                   .positions = arguments.last("positions"),
                   .sample = static_cast<std::size_t>(sample),
                   .with_scalar_times = arguments.has("scalar"),
                   .with_techniques = arguments.has("techniques")};
  for (const std::string option : {"budget", "depth"}) {
    if (const auto value = arguments.last(option))
      plan.shared_options.push_back(option + '=' + *value);
  }
  return watch_for_report(arguments, Interrupts::End, std::bind_front(compare, plan));
}

Exit count_leaves(const Arguments& arguments) {
  const auto depth =
      static_cast<int>(parse_integer("the depth", arguments.operands[0], 0, kDeepestPerft));
  const Config config = resolve_game(settings_from(arguments));
  print(fmt::format("{}\n", perft(config, trim(arguments.last("position").value_or("")), depth)));
  return Exit::Done;
}

Exit draw_tree(const Arguments& arguments) {
  const TreePlan plan{
      .position = arguments.last("position").value_or(""),
      .format = static_cast<TreeFormat>(choose_name(
          "--format", arguments.last("format").value_or("text"), {"text", "svg", "dot", "json"})),
      .values = arguments.has("negamax") ? TreeValues::ForMover : TreeValues::ForRoot};
  if (plan.format == TreeFormat::Json)
    warn_of_unused(arguments, {{"negamax", "", ""}}, "on JSON, which has the values both ways");
  Config config = resolve_game(settings_from(arguments));
  config.enter({parse_spec(config.game->about.name, arguments.operands[0])});
  print(tree(config, plan));
  return Exit::Done;
}

Exit train(const Arguments& arguments) {
  const Config config = resolve_game(settings_from(arguments));
  const bool is_champion =
      choose_name("--for", arguments.last("for").value_or("expert"), {"expert", "champion"}) == 1;
  const Count usual = is_champion ? kUsualChampionGames : kUsualTrainingGames;
  const auto games = parse_integer(
      "--games", arguments.last("games").value_or(std::to_string(usual)), 100, kMostTrainingGames);
  const std::string& file = arguments.operands[0];
  check_writable(file);
  const TrainingPlan plan{.games = static_cast<Count>(games),
                          .seed = config.seed,
                          .threads = config.threads,
                          .tell = tell};
  replace_file(file, is_champion ? train_champion(plan) : train_patterns(plan));
  return Exit::Done;
}

}  // namespace

std::vector<Command> position_commands() {
  return {
      {.name = "analyze",
       .help = "Print a player's decision on each position, as JSON lines",
       .operands = "PLAYER",
       .flags = Flags{{"positions", "FILE", "A list, or a file of games; - is standard input"},
                      setting_flag("plies"),
                      {"from", "DIR", "Instead, repeat one decision of a game in this folder"}} +
                repeat_flags() + flags_of(kUnscheduledScopes) + output_flags(),
       .example = "analyze alphabeta:depth=5 --positions positions.txt",
       .run = analyze_positions},
      {.name = "compare",
       .help = "Set players side by side on the same positions",
       .operands = "[PLAYER...]",
       .flags = Flags{{"positions", "FILE", "A list, or a file of games (a seeded sample)"},
                      setting_flag("plies"),
                      {"sample", "N", "The size of that sample (200)"},
                      {"budget", "N", "One budget for every player that has the option"},
                      {"depth", "N",
                       "One depth for every player that has the option, or {depth} in its command"},
                      {"techniques", "", "Add a search's techniques to alpha-beta one by one"},
                      {"scalar", "", "Also time each player without vector lanes"},
                      ignored_threads_flag()} +
                folder_flags() + flags_of({Scope::Game, Scope::Chance, Scope::Limits}) +
                output_flags(),
       .example = "compare minimax alphabeta --depth 4 --scalar",
       .run = compare_players},
      {.name = "tree",
       .help = "Draw one search: its values, its bounds, and what it pruned",
       .operands = "PLAYER",
       .flags =
           Flags{{"position", "P", "A position or a transcript (the start)"},
                 {"format", "FORMAT", "text, svg, dot or json (text)"},
                 {"negamax", "", "Show each value for the side to move there, not for the root's"},
                 {"quiet", "", ""},
                 ignored_threads_flag()} +
           flags_of({Scope::Game, Scope::Chance}),
       .example = "tree alphabeta:depth=3 --position f5d6 --format svg",
       .run = draw_tree},
      {.name = "solve",
       .help = "Print the exact score of each position, as JSON lines",
       .operands = "FILE",
       .flags = Flags{{"table", "SIZE", "The most table memory for each thread (64M)"},
                      setting_flag("plies")} +
                flags_of({Scope::Game, Scope::Threads}) + output_flags(),
       .example = "solve endgames.obf",
       .run = solve},
      {.name = "perft",
       .help = "Count the leaves of a game's tree",
       .operands = "DEPTH",
       .flags =
           Flags{{"position", "P", "A position or a transcript (the start)"}, {"quiet", "", ""}} +
           flags_of({Scope::Game, Scope::Threads}),
       .example = "perft 9 --position f5d6",
       .run = count_leaves},
      {.name = "train",
       .help = "Fit the weights of Othello's expert or champion from self-play",
       .operands = "FILE",
       .flags = Flags{{"for", "PLAYER", "Whose weights: expert or champion (expert)"},
                      {"games", "N",
                       fmt::format("Games of self-play ({}, or {} for champion)",
                                   kUsualTrainingGames, kUsualChampionGames)}} +
                flags_of({Scope::Chance, Scope::Threads}),
       .example = "train weights.bin --games 1000",
       .run = train},
  };
}

}  // namespace roundrobin
