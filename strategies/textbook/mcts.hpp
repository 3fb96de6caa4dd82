#pragma once

#include <bit>
#include <cmath>
#include <span>
#include <vector>

#include "engine/core/searchable.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::textbook {

/// A game to be played from a position to its end, with random moves.
template <Searchable State>
struct Playout {
  const State* from = nullptr;
  Seed seed = 0;
  /// The result: above 0 if the seat that was to move won, and below 0 if it lost.
  std::int64_t lead = 0;
};

/// Plays one game at a time. A game may bring a quicker way, which plays several at once.
template <Searchable State>
struct PlainPlayouts {
  static constexpr std::size_t kAtOnce = 1;

  /// Returns the number of moves made.
  static Boards play(std::span<Playout<State>> playouts) {
    Boards boards = 0;
    for (Playout<State>& playout : playouts) {
      Random random(playout.seed);
      State state = *playout.from;
      for (auto moves = state.moves(); moves.size() > 0; moves = state.moves(), ++boards) {
        throw_if_stopped();
        state = state.after(moves[random.below(moves.size())]);
      }
      const TwoScores scores = merits(state);
      const auto seat = seat_to_move(*playout.from);
      playout.lead = std::int64_t{scores[seat]} - scores[1 - seat];
    }
    return boards;
  }
};

/// Monte Carlo tree search with UCT (Kocsis and Szepesvari, 2006) needs no evaluation. It repeats
/// four steps: go down the tree by the moves that have won most or been tried least; add one new
/// position; play a random game from there; and credit its result to every move on the way.
template <Searchable State, std::semiregular Playouts = PlainPlayouts<State>>
class Mcts {
 public:
  Mcts(const State& root, std::size_t expected_playouts) {
    nodes_.reserve(expected_playouts + 1);
    nodes_.push_back({.state = root});
  }

  /// Takes the four steps for this many playouts, which are at most Playouts::kAtOnce.
  void grow(std::size_t count, Random& random) {
    std::array<Index, Playouts::kAtOnce> leaves{};
    std::array<Playout<State>, Playouts::kAtOnce> playouts{};
    for (std::size_t i = 0; i < count; ++i) leaves[i] = descend();
    for (std::size_t i = 0; i < count; ++i)
      playouts[i] = {.from = &nodes_[leaves[i]].state, .seed = random.next()};
    boards += Playouts::play(std::span(playouts).first(count));
    for (std::size_t i = 0; i < count; ++i) credit(leaves[i], playouts[i].lead);
  }

  /// Returns the most visited move, and its expected score in percent.
  [[nodiscard]] std::pair<typename State::Move, Score> best_move() const {
    const Node* best = &nodes_[nodes_[0].last_child];
    for (Index child = best->sibling; child != 0; child = nodes_[child].sibling) {
      const Node& node = nodes_[child];
      if (std::pair(node.visits, node.points) >= std::pair(best->visits, best->points))
        best = &node;
    }
    return {best->move, static_cast<Score>(100 * best->points / best->visits)};
  }

  Boards boards = 0;

 private:
  /// A place in `nodes_`. The root is 0, which is nobody's child or sibling.
  using Index = std::uint32_t;

  static constexpr float kExploration = 0.55F;

  struct Node {
    /// Updates the two terms of the urgency, which is asked for far more often than it changes.
    void count(float more_visits, float more_points) {
      visits += more_visits;
      points += more_points;
      mean = points / visits;
      if (more_visits > 0) doubt = 1 / std::sqrt(visits);
    }

    State state;
    Index moves = static_cast<Index>(state.moves().size());
    Index children = 0;
    /// Of the mover.
    float points = 0;
    float visits = 0;
    float mean = 0;
    float doubt = 0;
    Index parent = 0;
    Index last_child = 0;
    Index sibling = 0;
    /// The seat that moved here, and its move.
    std::uint8_t mover = 0;
    typename State::Move move{};
  };

  /// Returns a new leaf, or a finished game. A visit counts as a loss until its playout is done,
  /// which sends the next descent elsewhere.
  Index descend() {
    ++nodes_[0].visits;  // nobody asks for the root's urgency
    Index at = 0;
    while (nodes_[at].children == nodes_[at].moves) {
      if (nodes_[at].moves == 0) return at;
      at = most_urgent_child(at);
      nodes_[at].count(1, 0);
    }
    return add_child(at);
  }

  /// Returns the child with the highest mean + kExploration * sqrt(log2(parent's visits) / visits).
  [[nodiscard]] Index most_urgent_child(Index parent) const {
    // The logarithm, joined by straight lines: libraries round the real one differently.
    const float log =
        (static_cast<float>(std::bit_cast<std::int32_t>(nodes_[parent].visits)) * 0x1p-23F) - 127;
    const float reach = kExploration * std::sqrt(log);
    // Urgencies are positive, so their bits sort as they do, and a maximum needs no branch.
    std::uint64_t most = 0;
    for (Index child = nodes_[parent].last_child; child != 0; child = nodes_[child].sibling) {
      const auto urgency =
          std::bit_cast<std::uint32_t>(nodes_[child].mean + (reach * nodes_[child].doubt));
      most = std::max(most, (std::uint64_t{urgency} << 32) | ~child);
    }
    return ~static_cast<Index>(most);
  }

  Index add_child(Index parent) {
    Node& from = nodes_[parent];
    const typename State::Move move = from.state.moves()[from.children++];
    const auto child = static_cast<Index>(nodes_.size());
    nodes_.push_back({.state = from.state.after(move),
                      .visits = 1,
                      .doubt = 1,
                      .parent = parent,
                      .sibling = std::exchange(from.last_child, child),
                      .mover = static_cast<std::uint8_t>(seat_to_move(from.state)),
                      .move = move});
    ++boards;
    return child;
  }

  /// A win is a point and a draw half of one. `lead` is that of the seat to move at the leaf.
  void credit(Index leaf, std::int64_t lead) {
    const float points = static_cast<float>(int{lead > 0} + int{lead >= 0}) / 2;
    const auto by_seat = seat_to_move(nodes_[leaf].state) == 0 ? std::array{points, 1 - points}
                                                               : std::array{1 - points, points};
    for (Index at = leaf; at != 0; at = nodes_[at].parent)
      nodes_[at].count(0, by_seat[nodes_[at].mover]);
  }

  std::vector<Node> nodes_;
};

}  // namespace roundrobin::textbook
