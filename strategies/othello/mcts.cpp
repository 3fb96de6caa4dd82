#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"
#include "strategies/core/time_keeper.hpp"

namespace roundrobin::othello {
namespace {

constexpr std::int64_t kUsualPlayouts = 1000;
constexpr std::int64_t kMostPlayouts = 10'000'000;

/// Monte Carlo tree search with UCT (Kocsis and Szepesvari, 2006). Several leaves are chosen before
/// any is played out, so that their playouts can run side by side.
class Tree {
 public:
  Tree(const View& root, std::size_t playouts) {
    // On a time budget, `playouts` is far more than will be made.
    nodes_.reserve(std::min<std::size_t>(playouts, kUsualPlayouts) + 1);
    nodes_.push_back({.view = root, .untried = root.legal});
  }

  void grow(std::size_t leaves, Random& random) {
    std::array<Index, Playouts::kSize> chosen{};
    Playouts playouts;
    for (std::size_t i = 0; i < leaves; ++i) {
      chosen[i] = descend();
      playouts.set(i, nodes_[chosen[i]].view.position, random.next());
    }
    boards_ += kernels_.play_out(playouts);
    for (std::size_t i = 0; i < leaves; ++i) credit(chosen[i], playouts.lead[i]);
  }

  /// The most visited move. Its value is its expected score in percent.
  [[nodiscard]] Decision<Othello> decision() const {
    const Node* best = &nodes_[nodes_[0].last_child];
    for (Index child = best->sibling; child != 0; child = nodes_[child].sibling) {
      const Node& node = nodes_[child];
      if (std::pair(node.visits, node.points) >= std::pair(best->visits, best->points))
        best = &node;
    }
    return {.move = best->move,
            .boards = boards_,
            .value = static_cast<Score>(100 * best->points / best->visits)};
  }

 private:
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

    View view;
    Bitboard untried;
    /// Of the side that moved here.
    float points = 0;
    float visits = 0;
    float mean = 0;
    float doubt = 0;
    Index parent = 0;
    Index last_child = 0;
    Index sibling = 0;
    Square move{};
  };

  /// A visit counts as a loss until its playout is done, which sends the next descent elsewhere.
  Index descend() {
    for (Index at = 0;; at = most_urgent_child(at)) {
      nodes_[at].count(1, 0);
      if (nodes_[at].untried != 0) return add_child(at);
      if (nodes_[at].last_child == 0) return at;
    }
  }

  [[nodiscard]] Index most_urgent_child(Index parent) const {
    // The logarithm to base 2, joined by straight lines: libraries round the real one differently.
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
    Node child{.view = from.view,
               .untried = 0,
               .visits = 1,
               .doubt = 1,
               .parent = parent,
               .sibling = from.last_child,
               .move = first_square(from.untried)};
    kernels_.advance(child.view, child.move);
    child.untried = child.view.legal;
    from.untried ^= bit(child.move);
    from.last_child = static_cast<Index>(nodes_.size());
    nodes_.push_back(child);
    ++boards_;
    return nodes_[parent].last_child;
  }

  /// `lead` is the final one of the side to move at the leaf.
  void credit(Index leaf, std::int64_t lead) {
    std::array<float, 2> by_side{};
    const auto side = static_cast<std::size_t>(nodes_[leaf].view.side);
    by_side[side] = static_cast<float>(int{lead > 0} + int{lead >= 0}) / 2;
    by_side[1 - side] = 1 - by_side[side];
    for (Index at = leaf; at != 0; at = nodes_[at].parent)
      nodes_[at].count(0, by_side[static_cast<std::size_t>(nodes_[nodes_[at].parent].view.side)]);
  }

  const Kernels& kernels_ = kernels();
  std::vector<Node> nodes_;
  Boards boards_ = 0;
};

Player<Othello> make(const Options& options) {
  const auto time = options.duration("time");
  const auto playouts = static_cast<std::size_t>(
      options.given("playouts").value_or(time ? kMostPlayouts : kUsualPlayouts));
  return {.choose = [playouts, keeper = TimeKeeper(time)](const View& view, Turn& turn) mutable {
    const int empty = std::popcount(~(view.position.own | view.position.other));
    const bool is_timed = keeper.start(turn, (empty + 1) / 2);
    Tree tree(view, playouts);
    std::size_t left = playouts;
    do {
      throw_if_stopped();
      const std::size_t batch = std::min(left, Playouts::kSize);
      tree.grow(batch, turn.random);
      left -= batch;
    } while (left > 0 && (!is_timed || keeper.has_time()));
    keeper.stop(turn);
    return tree.decision();
  }};
}

const RegisterStrategy<Othello> kMcts(
    {.name = "mcts",
     .help = "Monte Carlo tree search, with random playouts",
     .options = {Option::automatic("playouts", "for each move: 1000, or as time allows", 1,
                                   kMostPlayouts),
                 Option::duration("time",
                                  "a budget for each move, which makes games unrepeatable")}},
    make);

}  // namespace
}  // namespace roundrobin::othello
