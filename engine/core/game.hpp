#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/options.hpp"
#include "engine/core/random.hpp"

namespace roundrobin {

/// A place at the table, counted from 0 in playing order.
using Seat = std::size_t;
inline constexpr Seat kMostSeats = 4;

template <class Item>
  requires std::is_object_v<Item>
using PerSeat = std::array<Item, kMostSeats>;

/// Points in a game's own terms, or the value of a position to a searcher.
using Score = int;
/// A finishing position: 1 is best, and ties share the better number.
using Place = int;

struct Outcome {
  PerSeat<Score> score{};
  /// Decides the places: higher finishes ahead, equal shares.
  PerSeat<Score> merit{};
};

/// Where a game begins: a start in the game's own text (empty for the usual one), then moves.
struct Opening {
  std::string start{};
  std::string moves{};

  /// As files have it: the start and the moves, with a space if there are both.
  [[nodiscard]] std::string line() const {
    return start.empty() || moves.empty() ? start + moves : start + ' ' + moves;
  }
};

enum class Colour : bool { Off, On };

/// Something to say about a move, as a field of `analyze`'s output.
struct Fact {
  std::string name;
  std::variant<std::int64_t, std::string> value;
};

/// A game in progress, as a value. Whatever reads text throws InputError on bad text.
template <class G>
concept Game =
    std::copyable<G> && std::copyable<typename G::Move> && std::copyable<typename G::View> &&
    requires(G game, const G state, const Options rules, const typename G::Move move,
             const typename G::View view, Random random, std::string_view text,
             std::string transcript, Seat seat) {
      { G::kName } -> std::convertible_to<std::string_view>;
      { G::kHelp } -> std::convertible_to<std::string_view>;
      { G::rules() } -> std::same_as<std::vector<Option>>;
      { G::seats(rules) } -> std::same_as<Seat>;

      // A seeded start as text; empty if every game starts alike.
      { G::deal(rules, random) } -> std::same_as<std::string>;
      G(rules, text);

      // Until the game is over, the seat to move has a move: forced passes happen by themselves.
      { state.is_over() } -> std::same_as<bool>;
      { state.to_move() } -> std::same_as<Seat>;
      // All that the seat to move may know.
      { state.view() } -> std::convertible_to<typename G::View>;
      // Checks the move, makes it and appends it to the transcript. Throws IllegalMove.
      game.play(move, transcript);
      // The seat to move forfeits; the game goes on if two others remain.
      game.resign();
      { state.outcome() } -> std::same_as<Outcome>;

      // Takes the first move off a transcript.
      { state.read_move(text) } -> std::same_as<typename G::Move>;
      // The whole state on one line, for records, and as a picture, for people.
      { state.text() } -> std::same_as<std::string>;
      { state.draw(Colour::Off) } -> std::same_as<std::string>;

      // For `analyze` and `compare`: one line of a positions file, and a move made there.
      { G::read_view(rules, text) } -> std::same_as<typename G::View>;
      { G::view_text(view) } -> std::same_as<std::string>;
      { G::move_text(view, move) } -> std::same_as<std::string>;
      // The reverse, as a person or a program may write it. Throws IllegalMove if it is not legal.
      { G::parse_move(view, text) } -> std::same_as<typename G::Move>;
      { G::facts(view, move) } -> std::same_as<std::vector<Fact>>;

      // For `play`: what the seat to move is shown, and what all are told of its move.
      { G::draw_view(view, Colour::Off) } -> std::same_as<std::string>;
      { G::describe_move(view, move) } -> std::same_as<std::string>;
    };

namespace detail {

template <class G, class... Rules>
concept MakesOpenings = requires(const Rules... rules, std::string_view line, int plies,
                                 std::size_t count, Random random) {
  { G::read_opening(rules..., line) } -> std::same_as<Opening>;
  // All different; fewer than `count` only if no more exist. A longer list extends a shorter.
  { G::random_openings(rules..., plies, count, random) } -> std::same_as<std::vector<Opening>>;
};

}  // namespace detail

/// A game whose variety comes from openings rather than from a deal. Where they depend on the
/// rules, both functions take those first.
template <class G>
concept HasOpenings = Game<G> && (detail::MakesOpenings<G> || detail::MakesOpenings<G, Options>);

template <HasOpenings G>
Opening opening_from(const Options& rules, std::string_view line) {
  if constexpr (detail::MakesOpenings<G>) {
    return G::read_opening(line);
  } else {
    return G::read_opening(rules, line);
  }
}

/// What a position from a file leaves the side to move.
enum class Prospect : std::uint8_t { Choice, Pass, Over };

/// A game whose positions may leave no choice.
template <class G>
concept HasForcedTurns = Game<G> && requires(const typename G::View view) {
  { G::prospect(view) } -> std::same_as<Prospect>;
};

}  // namespace roundrobin
