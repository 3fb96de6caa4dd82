#pragma once

#include "engine/core/position_key.hpp"
#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// What the searches may know of a game besides its rules.
template <Searchable State>
struct Knowledge {
  using Move = typename State::Move;

  /// Guesses the value of an unfinished position, for the seat to move.
  Evaluate<State> evaluate{};
  /// For ordering moves, the highest first: a guess before the move is made, and one after.
  std::function<Score(const State&, const Move&)> priority{};
  std::function<Score(const State& parent, const State& child)> promise{};
  /// For the table. Empty if positions cannot be told apart.
  std::function<PositionKey(const State&)> key{};
  /// For a record of the search.
  std::function<std::string(const State&, const Move&)> move_text{};
};

/// The position's own `key`, or else a hash of its text. Empty if it has neither.
template <SearchableGame G>
std::function<PositionKey(const StateOf<G>&)> key_function() {
  using State = StateOf<G>;
  constexpr auto kOfText = [](const std::string& text, const State& state) {
    return Random(seat_to_move(state)).fork(text).next();
  };
  if constexpr (requires(const State state) { PositionKey{state.key()}; }) {
    return [](const State& state) { return state.key(); };
  } else if constexpr (requires(const State state) { state.text(); }) {
    return [=](const State& state) { return kOfText(state.text(), state); };
  } else if constexpr (std::same_as<State, typename G::View>) {
    return [=](const State& state) { return kOfText(G::view_text(state), state); };
  } else {
    return nullptr;
  }
}

/// What the position itself offers, with this evaluation.
template <SearchableGame G>
Knowledge<StateOf<G>> knowledge_of(const Evaluate<StateOf<G>>& evaluate) {
  using State = StateOf<G>;
  using Move = typename State::Move;
  return {
      .evaluate = evaluate,
      .priority = [](const State& state, const Move& move) -> Score {
        if constexpr (requires { state.priority(move); }) return state.priority(move);
        return 0;
      },
      .promise =
          [evaluate](const State& parent, const State& child) {
            const Score value = child.moves().size() == 0 ? final_value(child) : evaluate(child);
            return child.to_move() == parent.to_move() ? value : -value;
          },
      .key = key_function<G>(),
      .move_text = [](const State& state,
                      const Move& move) { return G::move_text(typename G::View{state}, move); }};
}

}  // namespace roundrobin::textbook
