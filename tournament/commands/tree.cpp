#include "tournament/commands/tree.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/tree_formats.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostNodesDrawn = 3000;
constexpr std::size_t kMostNodesListed = 100'000;

}  // namespace

std::string tree(const Config& config, const TreePlan& plan) {
  const GameType::Description& game = config.game->about;
  if (game.defaults.perft == nullptr)
    throw InputError(fmt::format("tree needs {}, which {} is not; name another with --game",
                                 kSearchableGames, game.name));
  const Spec player = config.specs()[0];
  config.game->check_player(player, config.rules);
  const auto positions = config.game->positions(config);
  in_context([] { return "--position"; }, [&] { positions->add(trim(plan.position)); });

  const bool is_picture = plan.format == TreeFormat::Svg || plan.format == TreeFormat::Dot;
  const std::size_t most_nodes = is_picture ? kMostNodesDrawn : kMostNodesListed;
  SearchTree record(most_nodes);
  Analysis decision;
  try {
    decision = positions->trace(player, 0, position_stream(config, 0), record);
  } catch (const SearchTree::TooLarge&) {
    throw InputError(fmt::format(
        "the tree is too large to draw, with over {} nodes; lower the depth or the budget{}",
        with_commas(most_nodes), is_picture ? ", or use --format text or json" : ""));
  }
  if (!decision.value) throw InputError("the budget did not last for one ply; raise it");
  // MTD(f) may have finished some passes of a depth that the budget then cut short.
  if (const std::optional<int> reached = decision.effort.value_or(Effort()).depth)
    std::erase_if(record.passes, [&](const TreeNode& pass) { return pass.depth > *reached; });

  constexpr std::array kWriters = {tree_text, tree_svg, tree_dot, tree_json};
  return kWriters[static_cast<std::size_t>(plan.format)]({.player = player.name(),
                                                          .position = positions->text(0),
                                                          .move = decision.move.value_or(""),
                                                          .boards = decision.boards.value_or(0),
                                                          .passes = std::move(record.passes),
                                                          .was_cut_short = record.is_open(),
                                                          .values = plan.values});
}

}  // namespace roundrobin
