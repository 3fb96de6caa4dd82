#include <algorithm>

#include "engine/othello/othello.hpp"
#include "strategies/core/time_keeper.hpp"
#include "strategies/othello/expert/think.hpp"

namespace roundrobin::othello {
namespace {

constexpr Depth kUsualDepth = 4;
constexpr Depth kDeepestSearch = 60;

/// Solving this many empty squares takes about as long as a search of that depth.
constexpr int endgame_for(Depth depth) { return std::min(depth + 8, kDeepestSearch); }

Player<Othello> make(const Options& options) {
  const auto boards = options.given("boards");
  const auto time = options.duration("time");
  const auto depth = static_cast<Depth>(
      options.given("depth").value_or(boards || time ? kDeepestSearch : kUsualDepth));
  SearchPlan plan{
      .depth = depth,
      .endgame = static_cast<int>(options.given("endgame").value_or(endgame_for(depth))),
      .table = static_cast<Megabytes>(options.integer("table"))};
  if (boards) plan.most_boards = static_cast<Boards>(*boards);
  rank_contents();  // built now, rather than in a move's time

  return {.choose = [plan, keeper = TimeKeeper(time)](const View& view, Turn& turn) mutable {
    const int empty = view.position.empties();
    if (keeper.start(turn, (empty + 1) / 2))
      plan.may_go_on = [&keeper](Boards /*so_far*/) { return keeper.has_time(); };
    const SearchResult found = think(view.position, plan);
    keeper.stop(turn);
    return Decision<Othello>{.move = found.move, .boards = found.boards, .value = found.value};
  }};
}

const RegisterStrategy<Othello> kExpert(
    {.name = "expert",
     .help = "deepens with the pattern evaluation, and solves the endgame",
     .options = {Option::automatic("depth", "plies to look ahead: 4, or as a budget allows", 1,
                                   kDeepestSearch),
                 Option::automatic("endgame", "empty squares solved exactly: depth + 8", 0,
                                   kDeepestSearch),
                 textbook::boards_budget(), textbook::time_budget(),
                 Option::integer("table", "megabytes of table for each thread", kUsualTable, 1,
                                 kLargestTable)}},
    make);

}  // namespace
}  // namespace roundrobin::othello
