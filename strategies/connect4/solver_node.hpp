#pragma once

// A position of the solver's search, and what can be told of it without searching.

#include "engine/core/game.hpp"
#include "strategies/connect4/solver_grid.hpp"

namespace roundrobin::connect4 {
ROUNDROBIN_BEGIN_PATH

struct Node {
  /// The discs of the side to move, and those of both sides.
  Cells own;
  Cells all;
  /// The empty cells that would give each side a four.
  Cells own_threats;
  Cells other_threats;
  /// The moves after which the other side cannot win at once.
  Cells moves;
  int empty;

  [[nodiscard]] Cells other() const { return all ^ own; }
  /// No two positions have the same.
  [[nodiscard]] Cells key() const { return own + all; }
  /// The score for whoever wins with the nth disc from now; 0 if the board is just full by then.
  [[nodiscard]] Score win_at(int nth) const { return (empty + 2 - nth) / 2; }
};

inline Node make_node(const Grid& grid, Cells own, Cells all, Cells own_threats, int empty) {
  const Cells threats = grid.threats(all ^ own) & ~all;
  const Cells playable = grid.playable(all);
  const Cells forced = playable & threats;
  const Cells moves = (forced != 0 ? forced : playable) & ~(threats >> 1);
  return {own, all, own_threats & ~all, threats, forced == first(forced) ? moves : 0, empty};
}

inline Node play(const Grid& grid, const Node& node, Cells move) {
  return make_node(grid, node.other(), node.all | move, node.other_threats, node.empty - 1);
}

/// The most that the side to move can score, if it cannot win at once. The other side can claim
/// the even rows by answering each move on top of it, and the first move in a column of odd depth
/// in another such column. If those columns do not pair off, it needs a threat on an odd row, and
/// claims the odd rows of that column. No column gets past a threat on a claimed cell.
inline Score ceiling(const Grid& grid, const Node& node) {
  if (node.moves == 0) return -node.win_at(2);
  const Cells unplayable = grid.cells() & ~node.all & ~grid.playable(node.all);
  Cells claimed = grid.even_rows();
  if (node.empty % 2 != 0) {
    const Cells odd_threats = node.other_threats & unplayable & ~claimed;
    if (odd_threats == 0) return node.win_at(3);
    claimed ^= grid.whole_column(first(odd_threats));
  }
  claimed &= unplayable;
  const Cells reached = grid.below(claimed & node.other_threats);
  if (grid.has_four(reached & ~node.other() & ~claimed)) return node.win_at(3);
  if (reached != grid.cells()) return -node.win_at(count(reached & ~node.all) + 1);
  return grid.has_four(node.other() | claimed) ? -1 : 0;
}

/// How likely the move from `node` to `child` is to be best. The weights were tuned for few boards.
inline int promise(const Grid& grid, const Node& node, const Node& child) {
  const Cells move = node.all ^ child.all;
  const int threats = count(child.other_threats & ~(child.own_threats << 1));
  const int spoiled_threats = count((move << 1) & node.own_threats);
  const int built_lines = grid.lines_through(move, grid.cells() & ~node.other(), node.own);
  const int blocked_lines = grid.lines_through(move, grid.cells() & ~node.own, move);
  return (10 * threats) - (32 * spoiled_threats) + (2 * built_lines) + blocked_lines -
         (2 * count(child.moves));
}

ROUNDROBIN_END_PATH
}  // namespace roundrobin::connect4
