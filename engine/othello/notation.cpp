#include "engine/othello/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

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

/// Takes the next word off the front, with the separators before it.
std::string_view take_word(std::string_view& text) {
  const auto is_separator = [](char letter) {
    return is_space(letter) || letter == ';' || letter == ',' || letter == '|' || letter == '=';
  };
  text = {std::ranges::find_if_not(text, is_separator), text.end()};
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_separator));
  text.remove_prefix(word.size());
  return word;
}

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

std::optional<Side> side_named(std::string_view name) {
  const std::string word = lower(name);
  if (word == "x" || word == "*" || word == "b" || word == "black") return Side::Black;
  if (word == "o" || word == "w" || word == "white") return Side::White;
  return std::nullopt;
}

Side take_side(std::string_view& text) {
  const std::string_view word = take_word(text);
  if (const auto side = side_named(word)) return *side;
  throw InputError(fmt::format("the squares are followed by {}; add the side to move, X or O",
                               word.empty() ? "nothing" : quote(word)));
}

/// Chess's notation as Edax writes it: the ranks from the last, with `p` for Black, `P` for White
/// and a digit for so many empty squares.
std::optional<Marks> take_fen(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view ranks = take_word(rest);
  if (ranks.find('/') == std::string_view::npos || !has_only(ranks, "12345678pP/"))
    return std::nullopt;
  Marks marks;
  for (const std::string_view rank : split(ranks, '/')) {
    std::string row;
    for (const char letter : rank) {
      if (is_digit(letter)) row.append(static_cast<std::size_t>(letter - '0'), '-');
      if (!is_digit(letter)) row += letter == 'p' ? 'X' : 'O';
    }
    if (row.size() != 8 || std::ranges::count(ranks, '/') != 7)
      throw InputError(fmt::format("{} is not 8 ranks of 8 squares; complete it", quote(ranks)));
    marks.squares.insert(0, row);
  }
  marks.side = take_side(rest);
  text = rest;
  // What only chess needs: castling, en passant and two counts.
  if (take_word(rest) != "-" || take_word(rest) != "-") return marks;
  text = rest;
  if (to_integer(take_word(rest)) && to_integer(take_word(rest))) text = rest;
  return marks;
}

/// Egaroucid's board of `0` for Black and `1`, or NTest's of `b` and `w`. Neither names a side to
/// move: Egaroucid's follows from the number of discs, and NTest's is White.
std::optional<Marks> take_foreign_board(std::string_view& text, int size) {
  std::string_view rest = text;
  const std::string_view word = take_word(rest);
  if (std::cmp_not_equal(word.size(), size * size) || has_only(word, ".-")) return std::nullopt;
  const bool is_in_digits = has_only(word, "01.-");
  if (!is_in_digits && !has_only(word, "bwBW.-")) return std::nullopt;
  Marks marks;
  for (const char letter : word) {
    const char disc = letter == '0' || lower(letter) == 'b' ? 'X' : 'O';
    marks.squares += is_empty_mark(letter) ? '-' : disc;
  }
  const bool is_blacks_turn = is_in_digits && std::ranges::count(marks.squares, '-') % 2 == 0;
  text = rest;
  const std::optional<Side> named = side_named(take_word(rest));
  if (named) text = rest;
  marks.side = named.value_or(is_blacks_turn ? Side::Black : Side::White);
  return marks;
}

bool is_letter(char letter) { return lower(letter) >= 'a' && lower(letter) <= 'z'; }

bool begins_with_lettered_square(std::string_view word) {
  return word.size() >= 2 && is_letter(word[0]) && is_digit(word[1]);
}

/// Such as `Tiger`, `X-square` or `No`, but neither a pass nor a mistyped square.
bool is_name(std::string_view word) {
  const auto is_square = [](char first, char next) { return is_letter(first) && is_digit(next); };
  if (std::ranges::adjacent_find(word, is_square) != word.end()) return false;
  std::string_view after_passes = word;
  skip_to_move(after_passes);
  const bool is_foreign = std::ranges::any_of(word, [](char each) { return (each & 0x80) != 0; });
  const bool is_capitalised = word.size() == 2 && word != lower(word) && lower(word[1]) == word[1];
  return !after_passes.empty() &&
         (is_foreign || std::ranges::count_if(word, is_letter) >= (is_capitalised ? 2 : 3));
}

/// Such as `Rose-b2`, which in a column of its own can be nothing else.
bool begins_with_name(std::string_view word) {
  if (word.starts_with('"')) word.remove_prefix(1);
  const auto* const end = std::ranges::find_if_not(word, is_letter);
  return is_name({word.begin(), end}) && (end == word.end() || !is_digit(*end));
}

/// Such as `-6`, `+0.5`, `52%` or `34-30`.
bool is_number(std::string_view word) { return !word.empty() && has_only(word, "0123456789+-.:%"); }

/// Without the numbers at its end.
std::string_view before_numbers(std::string_view text) {
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if (!word.empty() && !is_number(word)) end = text.size() - rest.size();
  }
  return text.substr(0, end);
}

/// Whether it is squares in digits, and too many of them to be a score or two counts of discs.
bool is_transcript_in_digits(std::string_view text) {
  int words = 0;
  bool is_joined = false;
  for (std::string_view word; !(word = take_word(text)).empty(); ++words) {
    if (!has_only(word, "12345678") || word.size() % 2 != 0) return false;
    is_joined |= word.size() > 2;
  }
  return is_joined || words > 2;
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
    if (lower(text[0]) == 'p' && lower(text.substr(0, 2)) == "pa") {
      text.remove_prefix(lower(text.substr(0, 4)) == "pass" ? 4 : 2);
    } else if (is_space(text[0]) || text[0] == ',' || text[0] == ';' || text[0] == '-') {
      text.remove_prefix(1);
    } else {
      return;
    }
  }
}

std::string_view without_name(std::string_view text) {
  std::size_t end = text.size();
  bool is_in_digits = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t before = text.size() - rest.size();
    const std::string_view word = take_word(rest);
    const std::string_view gap =
        text.substr(before, text.size() - rest.size() - word.size() - before);
    const bool has_digits = !word.empty() && has_only(word, "12345678");
    if (before == 0) is_in_digits = has_digits;
    // After a mere space, it is a name only if no move follows.
    if (begins_with_lettered_square(word) || (is_in_digits && has_digits)) end = text.size();
    if (gap.empty() || end < text.size()) continue;
    if (!has_only(gap, " ") && (is_name(word) || begins_with_name(word)))
      return text.substr(0, before);
    if (is_name(word)) end = before;
  }
  return text.substr(0, end);
}

std::string_view moves_after_position(std::string_view text) {
  const std::size_t end = text.find_first_of(";\t");
  if (end == std::string_view::npos || !trim(text.substr(0, end)).empty())
    return text.substr(0, end);
  // Edax saves a game's moves just so. Problem files list best moves or scores there.
  const std::string_view column = text.substr(end + 1);
  const bool is_edaxs = text[end] == ';' && begins_with_lettered_square(column) &&
                        column.size() > 2 && is_letter(column[2]) &&
                        column.find_first_of(":;") == std::string_view::npos;
  return is_edaxs ? column : "";
}

std::string_view entry_in(std::string_view line, int size) {
  std::string_view rest = line;
  if (const std::string_view label = take_word(rest);
      to_integer(label.substr(0, label.find_last_not_of(".)") + 1))) {
    const std::string_view word = take_word(rest);
    if (begins_with_lettered_square(word) || std::cmp_equal(word.size(), size * size))
      line.remove_prefix(line.size() - rest.size() - word.size());
  }
  rest = line;
  const bool has_board = take_marks(rest, size).has_value();
  if (has_board ? moves_after_position(rest).empty() : !begins_with_lettered_square(line))
    return line;
  const std::size_t board = line.size() - rest.size();
  rest = without_name(rest);
  const std::string_view lettered = before_numbers(rest);
  if (lettered.empty() && is_transcript_in_digits(rest)) return line;
  // In a list of puzzles, one move and its score are the answer.
  const bool is_answer = has_board && std::ranges::count_if(lettered, is_letter) == 1 &&
                         std::ranges::any_of(rest.substr(lettered.size()), is_digit);
  return line.substr(0, board + (is_answer ? 0 : lettered.size()));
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
  if (auto fen = size == 8 ? take_fen(text) : std::nullopt) return fen;
  if (auto foreign = take_foreign_board(text, size)) return foreign;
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
