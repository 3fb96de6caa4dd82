#include "engine/othello/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "engine/core/text.hpp"

namespace roundrobin::othello {
namespace {

std::optional<Side> side_of(char letter) {
  if (lower(letter) == 'x' || letter == '*') return Side::Black;
  if (lower(letter) == 'o') return Side::White;
  return std::nullopt;
}

bool is_empty_mark(char letter) { return letter == '-' || letter == '.'; }
bool is_board_mark(char letter) { return is_empty_mark(letter) || side_of(letter).has_value(); }

Position from_black_side(const View& view) {
  return view.side == Side::Black ? view.position : view.position.passed();
}

/// Tells a board from a transcript that begins with the pass `--`.
bool begins_like_board(std::string_view text) {
  return text.size() >= 3 && is_board_mark(text[0]) && is_board_mark(text[1]) &&
         is_board_mark(text[2]);
}

Side take_side(std::string_view& text) {
  while (!text.empty() && (is_space(text[0]) || text[0] == ';' || text[0] == ',')) {
    text.remove_prefix(1);
  }
  const std::string word = lower(text.substr(0, text.find_first_of(" \t;,")));
  text.remove_prefix(word.size());
  if (word == "x" || word == "*" || word == "b" || word == "black") return Side::Black;
  if (word == "o" || word == "w" || word == "white") return Side::White;
  throw InputError(fmt::format("the squares are followed by {}; add the side to move, X or O",
                               word.empty() ? "nothing" : quote(word)));
}

/// For each row of discs, a byte of 1 where it has one.
constexpr auto kRowBytes = [] {
  std::array<std::uint64_t, 256> rows{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::array<std::uint8_t, 8> bytes{};
    for (std::size_t file = 0; file < 8; ++file) bytes[file] = (row >> file) & 1;
    rows[row] = std::bit_cast<std::uint64_t>(bytes);
  }
  return rows;
}();

}  // namespace

std::optional<Square> take_square(std::string_view& text) {
  if (text.size() < 2) return std::nullopt;
  const bool numbered = is_digit(text[0]);
  const int file = numbered ? text[1] - '1' : lower(text[0]) - 'a';
  const int rank = (numbered ? text[0] : text[1]) - '1';
  if (file < 0 || file >= 8 || rank < 0 || rank >= 8) return std::nullopt;
  text.remove_prefix(2);
  return static_cast<Square>((8 * rank) + file);
}

void skip_to_move(std::string_view& text) {
  while (!text.empty()) {
    const std::string word = lower(text.substr(0, 4));
    if (word == "pass") {
      text.remove_prefix(4);
    } else if (word.starts_with("pa")) {
      text.remove_prefix(2);
    } else if (is_space(text[0]) || text[0] == ',' || text[0] == ';' || text[0] == '-') {
      text.remove_prefix(1);
    } else {
      return;
    }
  }
}

std::string_view without_name(std::string_view text) {
  constexpr std::string_view kSeparators = ";\t,";
  for (std::size_t at = text.find_first_of(kSeparators); at < text.size();
       at = text.find_first_of(kSeparators, at + 1)) {
    const std::string word =
        lower(text.substr(std::min(text.find_first_not_of(" \"", at + 1), text.size()), 5));
    const std::size_t letters =
        std::min(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), word.size());
    const bool ends_in_square = letters < word.size() && is_digit(word[letters]);
    if (letters >= 3 && !word.starts_with("pass") && !ends_in_square) return text.substr(0, at);
  }
  return text;
}

std::string board_text(const View& view) {
  // Eight squares at a time, since every record holds a board.
  const auto [black, white] = from_black_side(view);
  std::string board(kSquares, '-');
  for (std::size_t first = 0; first < kSquares; first += 8) {
    const std::uint64_t row = ('-' * kRowBytes[0xff]) +
                              (('X' - '-') * kRowBytes[(black >> first) & 0xff]) +
                              (('O' - '-') * kRowBytes[(white >> first) & 0xff]);
    std::memcpy(&board[first], &row, sizeof row);
  }
  return board;
}

std::string position_text(const View& view) {
  return board_text(view) + (view.side == Side::Black ? " X" : " O");
}

std::optional<Marks> take_marks(std::string_view& text, int size) {
  if (!begins_like_board(text)) return std::nullopt;
  Marks marks;
  const int squares = size * size;
  for (int index = 0; index < squares; ++index) {
    if (index % size == 0 && !text.empty() && (text[0] == ' ' || text[0] == '/'))
      text.remove_prefix(1);
    if (text.empty() || !is_board_mark(text[0])) {
      throw InputError(
          fmt::format("the board stops after {} squares, at {}; write {} of X, O and -", index,
                      text.empty() ? "the end of the line" : quote(text), squares));
    }
    const auto side = side_of(text[0]);
    marks.squares += side ? mark_of(*side) : '-';
    text.remove_prefix(1);
  }
  if (text.find_first_not_of("XxOo*-.") > 1 && text.size() > 1) {
    throw InputError(fmt::format(
        "the board has more than {0} squares; write {0}, a space and the side to move", squares));
  }
  marks.side = take_side(text);
  return marks;
}

std::optional<View> take_position(std::string_view& text) {
  const std::optional<Marks> marks = take_marks(text, 8);
  if (!marks) return std::nullopt;
  Position position;
  for (const Square square : Squares(~Bitboard{0})) {
    const char mark = marks->squares[static_cast<std::size_t>(square)];
    if (mark != '-') (mark == mark_of(marks->side) ? position.own : position.other) |= bit(square);
  }
  return View{.position = position, .legal = position.legal_moves(), .side = marks->side};
}

std::string draw_marks(std::string_view board, int size, Colour colour) {
  const auto square = [colour](char mark) -> std::string {
    if (colour == Colour::Off) return {' ', mark};
    if (mark == '*') return " \x1b[1;93m*\x1b[22m";
    if (mark == '-') return " \x1b[90m·";
    return mark == 'X' ? " \x1b[30m●" : " \x1b[97m●";
  };
  const auto side = static_cast<std::size_t>(size);
  const std::size_t digits = std::to_string(size).size();
  std::string picture(digits + 1, ' ');
  for (int file = 0; file < size; ++file) picture += {' ', static_cast<char>('a' + file)};
  picture += '\n';
  for (std::size_t rank = 0; rank < side; ++rank) {
    picture += fmt::format("{:{}} {}", rank + 1, digits, colour == Colour::On ? "\x1b[42m" : "");
    for (const char mark : board.substr(side * rank, side)) picture += square(mark);
    picture += colour == Colour::On ? " \x1b[0m\n" : "\n";
  }
  return picture + fmt::format("   Black (X) {}, White (O) {}\n", std::ranges::count(board, 'X'),
                               std::ranges::count(board, 'O'));
}

std::string draw_board(const View& view, Bitboard marked, Colour colour) {
  std::string board = board_text(view);
  for (const Square square : Squares(marked)) board[static_cast<std::size_t>(square)] = '*';
  return draw_marks(board, 8, colour);
}

}  // namespace roundrobin::othello
