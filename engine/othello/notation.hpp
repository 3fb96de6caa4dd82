#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

constexpr char file_letter(Square square) {
  return static_cast<char>('a' + (static_cast<int>(square) % 8));
}
constexpr char rank_digit(Square square) {
  return static_cast<char>('1' + (static_cast<int>(square) / 8));
}
inline std::string to_text(Square square) { return {file_letter(square), rank_digit(square)}; }

/// Takes `d3`, `D3` or the course's `34` off the front of the text.
std::optional<Square> take_square(std::string_view& text);

/// Takes away separators and written passes: the game passes by itself.
void skip_to_move(std::string_view& text);

/// Without a name after the moves, as in `f5d6c3 Tiger`.
std::string_view without_name(std::string_view text);

/// The moves in what follows a position on its line.
std::string_view moves_after_position(std::string_view text);

/// A line of a list, without a number before or after its board or its lettered moves.
std::string_view entry_in(std::string_view line, int size);

constexpr char mark_of(Side side) { return side == Side::Black ? 'X' : 'O'; }

/// A position on a board of any size.
struct Marks {
  /// As board_text has them.
  std::string squares{};
  Side side = Side::Black;
};

/// As take_position.
std::optional<Marks> take_marks(std::string_view& text, int size);

/// A picture of a board's text, in which a star marks a square.
std::string draw_marks(std::string_view board, int size, Colour colour);

/// The 64 squares from a1 to h8: `X` black, `O` white, `-` empty.
std::string board_text(const View& view);

/// The board, a space and the side to move.
std::string position_text(const View& view);

/// Takes a position off the front of the text, if the text begins like one. The side to move
/// stays as written, even if it has no move. Throws InputError.
std::optional<View> take_position(std::string_view& text);

/// With a star on each marked square.
std::string draw_board(const View& view, Bitboard marked, Colour colour);

}  // namespace roundrobin::othello
