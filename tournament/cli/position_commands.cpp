#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/jobs/analyze.hpp"
#include "tournament/jobs/compare.hpp"
#include "tournament/jobs/perft.hpp"
#include "tournament/jobs/programs.hpp"

namespace roundrobin {
namespace {

/// Sixty moves, with a pass before each.
constexpr int kDeepestPerft = 120;

Exit analyze_positions(const Arguments& arguments) {
  const Format format = style_from(arguments).format;
  if (format != Format::Json && format != Format::Table) {
    throw InputError("analyze prints one JSON object a line; use --format json, or leave it out");
  }
  const Settings settings = settings_from(arguments);
  Config config = resolve_game(settings);
  config.players = {parse_entrant(config.game->about.name, arguments.operands[0])};
  const auto file = arguments.last("positions");
  if (!file)
    throw InputError("analyze needs positions; add --positions FILE, or - for standard input");
  const unsigned threads = resolve_threads(settings);
  prepare_programs(config, threads, {});
  return analyze(config, *read_positions(config, *file), threads, print) ? Exit::Done
                                                                         : Exit::Failed;
}

Exit compare_players(const Arguments& arguments) {
  const Style style = style_from(arguments);
  if (arguments.has("positions") && arguments.has("sample"))
    throw InputError("--positions and --sample contradict each other; keep one");
  const auto sample =
      parse_integer("--sample", arguments.last("sample").value_or("200"), 1, kMostPositions);
  print(render(compare({.settings = settings_from(arguments),
                        .positions = arguments.last("positions"),
                        .sample = static_cast<std::size_t>(sample),
                        .budget = arguments.last("budget")}),
               style));
  return Exit::Done;
}

Exit count_leaves(const Arguments& arguments) {
  const auto depth =
      static_cast<int>(parse_integer("the depth", arguments.operands[0], 0, kDeepestPerft));
  const unsigned threads = resolve_threads({.threads = arguments.last("threads")});
  print(fmt::format("{}\n", perft(trim(arguments.last("position").value_or("")), depth, threads)));
  return Exit::Done;
}

}  // namespace

std::vector<Command> position_commands() {
  return {
      {.name = "analyze",
       .help = "Print a player's decision on each position, as JSON lines",
       .operands = "PLAYER",
       .fewest_operands = 1,
       .most_operands = 1,
       .flags = Flags{{"positions", "FILE", "One position a line; - is standard input"}} +
                game_flags() + seed_flags() + limit_flags() + thread_flags() + output_flags(),
       .example = "analyze alphabeta:depth=5 --positions positions.txt",
       .run = analyze_positions},
      {.name = "compare",
       .help = "Set players side by side on the same positions",
       .operands = "[PLAYER...]",
       .most_operands = Command::kAny,
       .flags = Flags{{"positions", "FILE", "One position a line (a seeded sample)"},
                      {"sample", "N", "The size of that sample (200)"},
                      {"budget", "N", "One budget for every player that has the option"},
                      {"threads", "N", "No effect: timing uses one thread"}} +
                game_flags() + seed_flags() + limit_flags() + output_flags(),
       .example = "compare --game rummikub --budget 500",
       .run = compare_players},
      {.name = "perft",
       .help = "Count the leaves of Othello's game tree",
       .operands = "DEPTH",
       .fewest_operands = 1,
       .most_operands = 1,
       .flags = Flags{{"position", "P", "A position or a transcript (the start)"},
                      {"quiet", "", "No effect"}} +
                thread_flags(),
       .example = "perft 9 --position f5d6",
       .run = count_leaves},
  };
}

}  // namespace roundrobin
