#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/game.hpp"

namespace roundrobin {

/// A search is asked for a value between these two, and otherwise only for a bound.
struct Window {
  Score alpha = 0;
  Score beta = 0;

  /// As the other seat sees it.
  [[nodiscard]] Window negated() const { return {.alpha = -beta, .beta = -alpha}; }
};

/// The record of a search, which the search writes as it goes.
class SearchTree {
 public:
  /// One visit to a position. The window and the value are for the seat to move there.
  struct Node {
    /// Empty at the root.
    std::string move{};
    Seat seat = 0;
    /// The plies still to look ahead.
    int depth = 0;
    /// Minimax has none.
    std::optional<Window> window{};
    Score value = 0;
    /// Whether the table gave the value.
    bool is_recalled = false;
    bool is_over = false;
    std::vector<Node> children{};
    /// The moves not tried.
    std::vector<std::string> pruned{};
  };

  /// Thrown at the first node past the limit.
  struct TooLarge {};

  explicit SearchTree(std::size_t most_nodes) : nodes_left_(most_nodes) {}

  void enter(Node node) {
    if (nodes_left_-- == 0) throw TooLarge();  // NOLINT(bugprone-std-exception-baseclass)
    path_.push_back(std::move(node));
  }

  /// The node that was entered last, and not yet left.
  Node& current() { return path_.back(); }

  void leave(Score value) {
    Node node = std::move(current());
    path_.pop_back();
    node.value = value;
    (path_.empty() ? passes : current().children).push_back(std::move(node));
  }

  /// Whether the search stopped within a pass.
  [[nodiscard]] bool is_open() const { return !path_.empty(); }

  /// Each finished search of the root, in order.
  std::vector<Node> passes;

 private:
  std::vector<Node> path_;
  std::size_t nodes_left_;
};

}  // namespace roundrobin
