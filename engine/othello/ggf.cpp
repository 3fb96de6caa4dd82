#include "engine/othello/ggf.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"

namespace roundrobin::othello {
namespace {

struct Property {
  std::string key;
  std::string value;
};

/// Takes `KEY[value]` off the front, or returns nothing if no property is left.
std::optional<Property> take_property(std::string_view& text) {
  const std::size_t open = text.find('[');
  if (open == std::string_view::npos) return std::nullopt;
  const std::string_view before = trim(text.substr(0, open));
  Property property{.key = lower(before.substr(before.find_last_of(" \t\n;") + 1)), .value = ""};
  for (text.remove_prefix(open + 1); !text.starts_with(']'); text.remove_prefix(1)) {
    if (text.starts_with('\\')) text.remove_prefix(1);
    if (text.empty())
      throw InputError(fmt::format("the property {} is never closed", quote(property.key)));
    property.value += text[0];
  }
  text.remove_prefix(1);
  return property;
}

View read_board(std::string_view value) {
  std::string squares(value);
  std::erase_if(squares, is_space);
  if (!squares.starts_with('8')) throw InputError("the board is not 8 by 8");
  return Othello::read_view({}, squares.substr(1));
}

void check_variant(const Property& property) {
  const std::string value = lower(trim(property.value));
  if (property.key == "gm" && value != "othello" && value != "reversi")
    throw InputError(fmt::format("the game is {}, not Othello", quote(property.value)));
  if (property.key == "ty" && value.find('a') != std::string::npos)
    throw InputError("it is anti-Othello, where fewer discs win");
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("\\];").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter;
  }
  return safe;
}

}  // namespace

GgfGame read_ggf(std::string_view text) {
  GgfGame read;
  Othello game;
  while (const auto property = take_property(text)) {
    const auto& [key, value] = *property;
    check_variant(*property);
    if (key == "pb") read.black = trim(value);
    if (key == "pw") read.white = trim(value);
    if (key == "bo") {
      const View view = read_board(value);
      const bool is_usual = view.position == kStartPosition && view.side == Side::Black;
      read.play = {.start = is_usual ? "" : position_text(view)};
      read.next_side = view.side;
      game = Othello::after(read.play);
    }
    if (key != "b" && key != "w") continue;
    read.next_side = key == "b" ? Side::White : Side::Black;
    const std::string move = lower(trim(value.substr(0, value.find('/'))));
    if (move.starts_with("pa") || move == "--") continue;
    if (!game.is_over() && game.view().side == read.next_side)
      throw IllegalMove(fmt::format("{} is played out of turn", quote(move)));
    game.play(Othello::parse_move(game.view(), move), read.play.moves);
  }
  return read;
}

std::string ggf_text(const GgfGame& game) {
  const View start = Othello::read_view({}, game.play.start);
  std::string board = position_text(start);
  std::ranges::replace(board, 'X', '*');

  Othello played({}, game.play.start);
  Side expected = start.side;
  std::string moves;
  std::string transcript;
  for (std::string_view rest = game.play.moves; !rest.empty();) {
    const Square move = Othello::read_move(rest);
    const Side side = played.view().side;
    if (side != expected) moves += side == Side::Black ? "W[PA]" : "B[PA]";
    moves += fmt::format("{}[{}]", side == Side::Black ? 'B' : 'W', to_text(move));
    played.play(move, transcript);
    expected = opposite(side);
  }
  const PerSeat<Score> discs = played.outcome().score;
  return fmt::format("(;GM[Othello]PC[roundrobin]PB[{}]PW[{}]RE[{}]TI[0:00]TY[8]BO[8 {}]{};)",
                     escaped(game.black.empty() ? "black" : game.black),
                     escaped(game.white.empty() ? "white" : game.white),
                     played.is_over() ? fmt::format("{:+}.000", discs[0] - discs[1]) : "?", board,
                     moves);
}

}  // namespace roundrobin::othello
