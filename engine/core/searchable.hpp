#pragma once

#include <array>
#include <concepts>

#include "engine/core/game.hpp"

namespace roundrobin {

/// By seat, in a game of two.
using TwoScores = std::array<Score, 2>;

/// For messages.
inline constexpr std::string_view kSearchableGames =
    "a game for two with no chance and no hidden information";

/// A position of a game for two seats, with no chance and nothing hidden. It is all that a search
/// needs to know of the rules.
template <class State>
concept Searchable = std::copyable<State> && std::regular<typename State::Move> &&
                     requires(const State state, const typename State::Move move) {
                       // The legal moves in their natural order, as a std::vector has them. None
                       // once it is over.
                       { state.moves().size() } -> std::convertible_to<std::size_t>;
                       { state.moves()[0] } -> std::convertible_to<typename State::Move>;
                       { *state.moves().begin() } -> std::convertible_to<typename State::Move>;
                       // A forced pass happens by itself, so the same seat may be to move again.
                       { state.after(move) } -> std::same_as<State>;
                       { state.to_move() } -> std::convertible_to<Seat>;
                       // Once it is over: the higher wins.
                       { state.scores() } -> std::convertible_to<TwoScores>;
                     };

/// In such a game a seat moves twice running only after the other's forced pass. A position that
/// was set up may leave the seat to move that pass, and then lists no moves.
template <class State>
concept HasPasses = Searchable<State> && requires(const State state) {
  { state.must_pass() } -> std::same_as<bool>;
  { state.passed() } -> std::same_as<State>;
};

/// It has a measure of how much game is left, such as the empty squares, which no move raises.
template <class State>
concept HasRemainder = Searchable<State> && requires(const State state) {
  { state.remaining() } -> std::convertible_to<int>;
};

/// Its `to_move`, checked, since it serves as an index.
template <Searchable State>
Seat seat_to_move(const State& state) {
  const auto seat = static_cast<Seat>(state.to_move());
  if (seat > 1) [[unlikely]]
    throw RunFailure("the game's to_move() gave " + std::to_string(seat) + "; it must be 0 or 1");
  return seat;
}

/// Of a finished game, by seat: the higher wins.
template <Searchable State>
TwoScores merits(const State& state) {
  const TwoScores scores = state.scores();
  if constexpr (requires { state.lower_score_wins(); }) {
    if (state.lower_score_wins()) return {-scores[0], -scores[1]};
  }
  return scores;
}

/// Does work in which only the game's own code can go wrong. That is no player's fault, so it
/// stops the run.
template <std::invocable Work>
auto blaming_the_game(Work work) {
  try {
    return work();
  } catch (const RunFailure&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw RunFailure(std::string("the game's rules or evaluation failed (") + error.what() +
                     "); fix them");
  }
}

/// The position that a game's view is, if it is one.
template <Game G>
using StateOf =
    decltype(std::declval<const typename G::View>().after(std::declval<typename G::Move>()));

template <class G>
concept SearchableGame = Game<G> && Searchable<StateOf<G>>;

}  // namespace roundrobin
