// The Smart Game Format, as Edax and Quarry save Othello.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/othello/notation.hpp"

namespace roundrobin::othello {
namespace {

/// A key in lower case, with one of its values.
using SgfValue = std::pair<std::string, std::string>;

/// Takes a game off the front, from `(` to its `)`, and returns the values of its main line, which
/// follows the first branch at every fork. Throws InputError.
std::vector<SgfValue> take_main_line(std::string_view& text) {
  std::vector<SgfValue> values;
  std::string key;
  bool is_main_line = true;
  bool is_in_key = false;
  for (std::size_t depth = 0; !text.empty();) {
    if (text[0] == '[') {
      std::string value = take_bracketed(text, key);
      if (is_main_line) values.emplace_back(key, std::move(value));
      is_in_key = false;
      continue;
    }
    const char letter = lower(text[0]);
    text.remove_prefix(1);
    if (letter >= 'a' && letter <= 'z') {
      if (!std::exchange(is_in_key, true)) key.clear();
      key += letter;
    }
    if (letter == '(') ++depth;
    if (letter == ')') is_main_line = false;
    if (letter == ')' && --depth == 0) return values;
  }
  throw InputError("the game is never closed with )");
}

/// As Othello writes it, given that or the format's own two letters.
std::string square_name(std::string_view point) {
  std::string name = lower(trim(point));
  if (name.size() == 2 && name[1] >= 'a' && name[1] <= 'h')
    name[1] = static_cast<char>('1' + (name[1] - 'a'));
  return name;
}

/// Marks a square, or a rectangle such as `dd:ee`.
void set_up_squares(std::string_view points, char mark, std::string& board) {
  const auto index = [](std::string_view point) {
    const std::string name = square_name(point);
    std::string_view rest = name;
    const std::optional<Square> square = take_square(rest);
    if (!square || !rest.empty()) throw InputError(quote(point) + " is not a square");
    return static_cast<std::size_t>(*square);
  };
  const std::vector<std::string_view> corners = split(points, ':');
  const std::size_t first = index(corners.front());
  const std::size_t last = index(corners.back());
  board.resize(kSquares, '-');
  for (std::size_t square = first; square <= last; ++square) {
    if (square % 8 >= first % 8 && square % 8 <= last % 8) board[square] = mark;
  }
}

/// What the values before the first move set up.
Opening start_of(const std::vector<SgfValue>& values) {
  std::string board;
  std::string side;
  for (const auto& [key, value] : values) {
    if (key == "gm" && trim(value) != "2")
      throw OtherVariant(fmt::format("the game is number {}, not Othello", quote(value)));
    if (key == "sz" && trim(value) != "8" && trim(value) != "8:8")
      throw OtherVariant("the board is not 8 by 8");
    if (key == "ab") set_up_squares(value, 'X', board);
    if (key == "aw") set_up_squares(value, 'O', board);
    if (key == "pl") side = value;
    if (key != "b" && key != "w") continue;
    if (side.empty()) side = key;
    break;
  }
  if (board.empty()) return {};
  return play_from(Othello::read_view({}, board + ' ' + (side.empty() ? "b" : side)));
}

/// Such as `B+12`, or `W+R` after a resignation.
void take_sgf_result(const std::string& result, const Othello& game, FiledGame& filed) {
  if (result == "0" || result == "draw") filed.winner = Winner::Neither;
  if (result.starts_with("b+")) filed.winner = Winner::First;
  if (result.starts_with("w+")) filed.winner = Winner::Second;
  if (result.find("+t") == 1) filed.forfeit = "timeout";
  if (result.find("+r") == 1) filed.forfeit = "resign";
  if (!game.is_over() || !filed.forfeit.empty()) return;
  if (filed.winner != Winner::Unknown && filed.winner != winner_of(game))
    refuse_result(quote(result), game);
  filed.winner = winner_of(game);
}

bool is_pass(const std::string& point) {
  return trim(point).empty() || point == "tt" || lower(point).starts_with("pa");
}

FiledGame read_sgf(const std::vector<SgfValue>& values) {
  FiledGame filed{.play = start_of(values)};
  Othello game = Othello::after(filed.play);
  std::string result;
  for (const auto& [key, value] : values) {
    if (key == "pb") filed.players[0] = trim(value);
    if (key == "pw") filed.players[1] = trim(value);
    if (key == "re") result = lower(trim(value));
    if ((key == "ab" || key == "aw" || key == "ae") && !filed.play.moves.empty())
      throw InputError("the board is edited between its moves");
    if ((key != "b" && key != "w") || is_pass(value)) continue;
    const Side side = key == "b" ? Side::Black : Side::White;
    if (lower(value) == "resign") {
      result = side == Side::Black ? "w+r" : "b+r";
      continue;
    }
    play_as(side, square_name(value), game, filed.play);
  }
  take_sgf_result(result, game, filed);
  return filed;
}

/// Where the next `(` stands that a `;` follows.
std::size_t next_game(std::string_view text, std::size_t from) {
  for (from = text.find('(', from); from < text.size(); from = text.find('(', from + 1)) {
    const std::size_t next = text.find_first_not_of(" \t\n", from + 1);
    if (next < text.size() && text[next] == ';') break;
  }
  return from;
}

/// GGF looks the same, but names its game in words, and has no semicolon before a move.
bool is_sgf(std::string_view text) {
  constexpr std::size_t kFirstNodes = 2000;
  const std::size_t start = next_game(text, 0);
  if (start == std::string_view::npos) return false;
  std::string top = lower(text.substr(start, kFirstNodes));
  std::erase_if(top, is_space);
  if (const std::size_t game = top.find("gm["); game != std::string::npos)
    return is_digit(top[game + 3]);
  return top.find("];b[") != std::string::npos;
}

void split_sgf(std::string_view text, std::string_view /*names*/, const EntryVisitor& visit) {
  std::size_t line = 1;
  std::size_t counted = 0;
  for (std::size_t start = next_game(text, 0); start != std::string_view::npos;) {
    line +=
        static_cast<std::size_t>(std::ranges::count(text.substr(counted, start - counted), '\n'));
    counted = start;
    std::string place = fmt::format("line {}", line);
    std::string_view rest = text.substr(start);
    // Without its end, there is no telling where the next game begins.
    const auto values = in_context([&] { return place; }, [&] { return take_main_line(rest); });
    visit({.place = std::move(place), .read = [&] { return read_sgf(values); }});
    start = next_game(text, text.size() - rest.size());
  }
}

}  // namespace

FileFormat sgf_format() { return {.name = "sgf", .recognises = is_sgf, .split = split_sgf}; }

}  // namespace roundrobin::othello
