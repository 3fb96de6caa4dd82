#pragma once

#include "engine/core/position_key.hpp"
#include "engine/othello/variants/grid.hpp"

namespace roundrobin::othello {

enum class Goal : std::uint8_t { Most, Fewest };
enum class Stuck : std::uint8_t { Pass, End };

/// A position of Othello under any of its rules. It is Searchable. The standard game has a faster
/// one, in position.hpp.
class Variant {
 public:
  /// A bit's number in a WideBitboard.
  enum class Move : std::uint8_t {};

  /// From a1, b1 onwards.
  class Moves {
   public:
    explicit Moves(const WideBitboard& set) : rest_(set) {}

    [[nodiscard]] Moves begin() const { return *this; }
    [[nodiscard]] static Moves end() { return Moves({}); }
    Move operator*() const {
      const std::size_t word = first_word();
      return static_cast<Move>((64 * word) +
                               static_cast<std::size_t>(first_square(rest_.words[word])));
    }
    void operator++() {
      Bitboard& word = rest_.words[first_word()];
      word &= word - 1;
    }
    bool operator==(const Moves&) const = default;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(count_of(rest_)); }
    Move operator[](std::size_t index) const {
      Moves rest = *this;
      for (; index > 0; --index) ++rest;
      return *rest;
    }

   private:
    [[nodiscard]] std::size_t first_word() const {
      if (rest_.words[0] != 0) return 0;
      return rest_.words[1] != 0 ? 1 : 2;
    }

    WideBitboard rest_;
  };

  static constexpr std::string_view kName = "othello";
  static constexpr std::string_view kHelp = "discs that turn each other over, for two seats";

  static std::vector<Option> rules();
  explicit Variant(const Options& rules);

  [[nodiscard]] Moves moves() const { return Moves(legal_); }
  /// With the opponent's pass, if that is forced.
  [[nodiscard]] Variant after(Move move) const;
  [[nodiscard]] Seat to_move() const { return static_cast<Seat>(side_); }
  /// The discs of each seat.
  [[nodiscard]] TwoScores scores() const;
  [[nodiscard]] bool lower_score_wins() const { return goal_ == Goal::Fewest; }

  [[nodiscard]] bool must_pass() const;
  [[nodiscard]] Variant passed() const;

  [[nodiscard]] PositionKey key() const {
    // The last words hold 16 squares each.
    return key_of(own_.words[0], own_.words[1], other_.words[0], other_.words[1],
                  own_.words[2] | (other_.words[2] << 16) | (Bitboard{to_move()} << 32));
  }
  /// The empty squares.
  [[nodiscard]] int remaining() const { return count_of(grid_->all & ~(own_ | other_)); }
  /// Of a finished game, for the seat to move. The empty squares count for the winner.
  [[nodiscard]] Score margin() const;

  [[nodiscard]] const Grid<WideBitboard>& grid() const { return *grid_; }
  /// The discs of the seat to move, and the other's.
  [[nodiscard]] const WideBitboard& own() const { return own_; }
  [[nodiscard]] const WideBitboard& other() const { return other_; }

  // Notation, which is the standard game's on a board of this size.

  static std::string move_text(Move move);
  static std::size_t move_length(std::string_view transcript);
  static std::vector<std::string> words_of(std::string_view line);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;
  [[nodiscard]] std::string setup_text() const;
  /// Becomes the position at the front of the text, if it begins like one. Throws InputError.
  bool take_setup(std::string_view& text);

 private:
  WideBitboard own_;
  WideBitboard other_;
  WideBitboard legal_;
  const Grid<WideBitboard>* grid_;
  Side side_ = Side::Black;
  Goal goal_;
  Stuck stuck_;
};

}  // namespace roundrobin::othello
