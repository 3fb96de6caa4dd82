#pragma once

#include "strategies/textbook/deepening.hpp"
#include "strategies/textbook/enhanced_alphabeta.hpp"
#include "strategies/textbook/mtdf.hpp"

namespace roundrobin::textbook {

/// One decision, with the techniques that act on the root: random ties, MTD(f) and deepening.
template <Searchable State>
class RootSearch {
 public:
  using Best = BestCandidate<State>;

  RootSearch(const State& root, const Knowledge<State>& game, const Techniques& use,
             Budget budget = {}, SearchTree* tree = nullptr)
      : root_(root), use_(use), budget_(budget), tree_(tree), search_(game, use, budget, tree) {
    list_candidates(root, moves_);
  }

  /// The first best of a shuffled list is uniform over the best, so every pass keeps this order.
  void shuffle(Random& random) {
    random.shuffle(moves_);
    settled_ = moves_.size();
    is_shuffled_ = true;
  }

  /// Returns the move to play. Its value is kBelowAll if the budget did not last for one ply.
  Best best_move() {
    if (!use_.deepens) return to_depth(use_.depth, 0);
    Best best{{.move = moves_.front().move}};
    const auto go_deeper = [&](Depth depth) {
      const Boards guesses_before = search_.guesses;
      best = to_depth(depth, depth == 1 ? 0 : best.value);
      if (!is_shuffled_) {
        put_first<State>(best.index, moves_);
        settled_ = 1;
      }
      // A win stays one. But a deeper search may find more of them, for random ties to pick from.
      const bool is_decided =
          std::abs(best.value) == kWin && (!is_shuffled_ || budget_.is_limited());
      return search_.guesses > guesses_before && !is_decided;
    };
    const Depth reached = deepen(go_deeper, use_.depth);
    if (budget_.is_limited()) search_.work.depth = reached;
    return best;
  }

  /// Returns all the moves that have this value at the full depth, which must be the best.
  std::vector<typename State::Move> moves_worth(Score value) {
    std::vector<typename State::Move> best;
    for (const auto& move : root_.moves()) {
      std::array<Candidate<State>, 1> only = {{{.move = move}}};
      if (search_.best_move(root_, only, 1, use_.depth, value - 1, value).value >= value)
        best.push_back(move);
    }
    return best;
  }

  [[nodiscard]] const Work& work() const { return search_.work; }

 private:
  Best to_depth(Depth depth, Score guess) {
    const auto pass = [&](Score alpha, Score beta) {
      if (tree_ != nullptr)
        tree_->enter({.seat = seat_to_move(root_), .depth = depth, .window = Window{alpha, beta}});
      Best best = search_.best_move(root_, moves_, settled_, depth, alpha, beta);
      if (tree_ != nullptr) tree_->leave(best.value);
      return best;
    };
    return use_.method == Method::Mtdf ? mtdf(pass, guess) : pass(kBelowAll, kWin);
  }

  const State& root_;
  const Techniques& use_;
  Budget budget_;
  SearchTree* tree_;
  EnhancedAlphaBeta<State> search_;
  std::vector<Candidate<State>> moves_;
  /// How many of them keep their places.
  std::size_t settled_ = 0;
  bool is_shuffled_ = false;
};

}  // namespace roundrobin::textbook
