#pragma once

// What is written on the nodes of a search's tree, in any format.

#include "strategies/core/search_tree.hpp"

namespace roundrobin {

using TreeNode = SearchTree::Node;

/// What a node's value says of its minimax value.
enum class ValueBound : std::uint8_t { Exact, Lower, Upper };

/// Whose values are shown: the root's, as MAX and MIN have them, or those of negamax.
enum class TreeValues : bool { ForRoot, ForMover };

/// For the seat to move at the node.
ValueBound bound_of(const TreeNode& node);

/// The child whose value the node took, if it took one that it could rely on.
const TreeNode* best_child(const TreeNode& node);

/// A decision and the searches that led to it.
struct DrawnSearch {
  /// Such as `≥12` or `win`.
  [[nodiscard]] std::string value_text(const TreeNode& node) const;
  /// Such as `[-∞, 12]`; empty where it has no bearing.
  [[nodiscard]] std::string window_text(const TreeNode& node) const;
  /// Empty if there is only one pass.
  [[nodiscard]] std::string heading(std::size_t pass) const;
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string legend() const;
  [[nodiscard]] bool is_roots(const TreeNode& node) const { return node.seat == passes[0].seat; }

  std::string player;
  std::string position;
  std::string move;
  std::uint64_t boards = 0;
  std::vector<TreeNode> passes;
  /// Whether the budget ended a further pass, which is not among them.
  bool was_cut_short = false;
  TreeValues values = TreeValues::ForRoot;
};

}  // namespace roundrobin
