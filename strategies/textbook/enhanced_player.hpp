#pragma once

// From the techniques to a player, which can also show its search and measure it.

#include <memory>

#include "strategies/textbook/minimal_tree.hpp"

namespace roundrobin::textbook {

/// Guesses how many more moves the seat will make, to share out a clock.
template <Searchable State>
int moves_left(const State& state) {
  if constexpr (HasRemainder<State>) return (state.remaining() + 1) / 2;
  return 20;
}

/// Minimax, with a record of every step.
template <Searchable State>
struct RecordedMinimax {
  /// `move` led to the position. `random`, if there is one, shuffles its moves.
  BestMove<State> visit(const State& state, const std::string& move, Depth depth, Random* random) {
    std::vector<Candidate<State>> moves;
    list_candidates(state, moves);
    if (random != nullptr) random->shuffle(moves);
    tree.enter(
        {.move = move, .seat = seat_to_move(state), .depth = depth, .is_over = moves.empty()});
    BestMove<State> best;
    if (moves.empty() || depth == 0) {
      best.value = moves.empty() ? final_value(state) : game.evaluate(state);
      moves.clear();
    }
    for (const Candidate<State>& each : moves) {
      const State child = state.after(each.move);
      ++boards;
      const Score value = visit(child, game.move_text(state, each.move), depth - 1, nullptr).value;
      const Score found = child.to_move() == state.to_move() ? value : -value;
      if (found > best.value) best = {.move = each.move, .value = found};
    }
    tree.leave(best.value);
    return best;
  }

  const Knowledge<State>& game;
  SearchTree& tree;
  Boards boards = 0;
};

/// Plays one game by these techniques. As minimax it can only show its search.
template <SearchableGame G>
class EnhancedPlayer {
 public:
  using State = StateOf<G>;

  EnhancedPlayer(Knowledge<State> game, const Techniques& use)
      : game_(std::make_shared<Knowledge<State>>(std::move(game))), use_(use), keeper_(use.time) {}

  Decision<G> operator()(const State& state, Turn& turn) { return choose(state, turn, nullptr); }

  Decision<G> operator()(const State& state, Turn& turn, SearchTree& tree) {
    if (use_.method != Method::Minimax) return choose(state, turn, &tree);
    RecordedMinimax<State> search{.game = *game_, .tree = tree};
    const auto [move, value] =
        search.visit(state, "", use_.depth, use_.ties == Ties::Random ? &turn.random : nullptr);
    return {.move = move, .boards = search.boards, .value = value};
  }

  Appraisal<G> operator()(const State& state) const {
    if (state.moves().size() == 0) return {.value = final_value(state)};
    RootSearch<State> search(state, *game_, use_);
    const Score value = search.best_move().value;
    const Boards boards = search.work().boards;
    return {.best = search.moves_worth(value), .value = value, .boards = boards};
  }

  /// With a budget there is no fixed depth, and so no set of best moves and no minimal tree.
  [[nodiscard]] Player<G> player() const {
    Player<G> made{.choose = *this, .trace = *this};
    if (use_.has_budget()) return made;
    made.appraise = *this;
    made.minimal_tree = [game = game_, depth = use_.depth](const State& state) {
      if constexpr (HasPasses<State>) {
        if (state.must_pass()) return MinimalTree<State>(*game).boards(state.passed(), depth);
      }
      return MinimalTree<State>(*game).boards(state, depth);
    };
    return made;
  }

 private:
  Decision<G> choose(const State& state, Turn& turn, SearchTree* tree) {
    // Only a search that deepens can be cut short, so no other heeds the game's clock.
    const bool is_timed = use_.deepens && keeper_.start(turn, moves_left(state));
    const Budget budget{.boards = use_.boards.value_or(Budget().boards),
                        .clock = is_timed ? &keeper_ : nullptr};
    RootSearch<State> search(state, *game_, use_, budget, tree);
    if (use_.ties == Ties::Random) search.shuffle(turn.random);
    const auto best = search.best_move();
    if (is_timed) keeper_.stop(turn);
    turn.effort = search.work();
    return {.move = best.move,
            .boards = search.work().boards,
            .value = best.value == kBelowAll ? std::nullopt : std::optional(best.value)};
  }

  std::shared_ptr<const Knowledge<State>> game_;
  Techniques use_;
  TimeKeeper keeper_;
};

}  // namespace roundrobin::textbook
