#include "engine/othello/files/ggf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <cmath>
#include <map>
#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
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
  if (!squares.starts_with('8') || (squares.size() > 1 && is_digit(squares[1])))
    throw OtherVariant("the board is not 8 by 8");
  return Othello::read_view({}, squares.substr(1));
}

void check_variant(const Property& property) {
  const std::string value = lower(trim(property.value));
  if (property.key == "gm" && value != "othello" && value != "reversi")
    throw OtherVariant(fmt::format("the game is {}, not Othello", quote(property.value)));
  if (property.key == "ty" && value.find('a') != std::string::npos)
    throw OtherVariant("it is anti-Othello, where fewer discs win");
}

/// `RE` is Black's lead. A letter after a colon says how the game ended early.
void take_result(const std::map<std::string, std::string>& properties, const Othello& game,
                 GgfGame& read) {
  const auto value = [&](const std::string& key) {
    return properties.contains(key) ? lower(trim(properties.at(key))) : "";
  };
  const std::string result = value("re");
  const std::optional<double> lead = to_number(result.substr(0, result.find(':')));
  if (!lead) return;
  if (!game.is_over()) {
    const bool mover_lost = game.view().side == Side::Black ? *lead < 0 : *lead > 0;
    if (mover_lost) read.forfeit = result.ends_with(":t") ? "timeout" : value("ff");
    return;
  }
  const PerSeat<Score> discs = game.outcome().score;
  const auto [black, white] = official_score(game);
  const bool has_komi = to_number(value("km")).value_or(0) != 0;
  if (!has_komi && *lead != black - white && *lead != discs[0] - discs[1])
    refuse_result(quote(result), game);
}

/// Where the game that begins the text ends or, if it was cut short, where the next begins.
std::size_t end_of_game(std::string_view text) {
  for (std::size_t at = 2; at < text.size(); ++at) {
    if (text[at] == '\\')
      ++at;
    else if (text.substr(at).starts_with(";)"))
      return at + 2;
    else if (text.substr(at).starts_with("(;"))
      return at;
  }
  return text.size();
}

bool is_ggf(std::string_view text) {
  const std::size_t start = text.find("(;");
  return start != std::string_view::npos &&
         text.substr(start, 16).find('[') != std::string_view::npos;
}

void split_ggf(std::string_view text, std::string_view /*names*/, const EntryVisitor& visit) {
  for (std::size_t line = 1; !text.empty();) {
    std::size_t taken = 1;
    if (text[0] == '#') taken = std::min(text.find('\n'), text.size());
    if (text.starts_with("(;")) {
      taken = end_of_game(text);
      visit({.place = fmt::format("line {}", line), .read = [&]() -> FiledGame {
               if (!text.substr(0, taken).ends_with(";)"))
                 throw InputError("the game is never closed with ;)");
               const GgfGame game = read_ggf(text.substr(0, taken));
               return {.players = game.players, .play = game.play, .forfeit = game.forfeit};
             }});
    }
    line += static_cast<std::size_t>(std::ranges::count(text.substr(0, taken), '\n'));
    text.remove_prefix(taken);
  }
}

}  // namespace

GgfGame read_ggf(std::string_view text) {
  GgfGame read;
  Othello game;
  std::map<std::string, std::string> properties;
  while (const auto property = take_property(text)) {
    const auto& [key, value] = *property;
    check_variant(*property);
    properties[key] = value;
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
  read.players = {std::string(trim(properties["pb"])), std::string(trim(properties["pw"]))};
  take_result(properties, game, read);
  return read;
}

std::string ggf_text(const FiledGame& game) {
  const View start = Othello::read_view({}, game.play.start);
  std::string board = position_text(start);
  std::ranges::replace(board, 'X', '*');
  std::string moves;
  Side side = start.side;
  for (const std::string& ply : plies_with_passes(game.play, "PA")) {
    moves += fmt::format("{}[{}]", side == Side::Black ? 'B' : 'W', ply);
    side = opposite(side);
  }

  const Othello played = Othello::after(game.play);
  const auto [black, white] = official_score(played);
  std::string result = played.is_over() ? fmt::format("RE[{:+}.000]", black - white) : "RE[?]";
  if (!game.forfeit.empty()) {
    // The format knows only timeouts and resignations, so FF is a property of our own.
    result = fmt::format("RE[{}64.000:{}]FF[{}]", played.view().side == Side::Black ? '-' : '+',
                         game.forfeit == "timeout" ? 't' : 'r', game.forfeit);
  }
  const auto name = [&](Seat seat, std::string_view fallback) {
    return with_backslashes(game.players[seat].empty() ? fallback : game.players[seat], "\\];");
  };
  return fmt::format("(;GM[Othello]PC[roundrobin]PB[{}]PW[{}]{}TI[0:00]TY[8]BO[8 {}]{};)",
                     name(0, "black"), name(1, "white"), result, board, moves);
}

FileFormat ggf_format() {
  return {
      .name = "ggf", .recognises = is_ggf, .split = split_ggf, .write = [](const FiledGame& game) {
        return ggf_text(game) + '\n';
      }};
}

}  // namespace roundrobin::othello
