#include "engine/rummikub/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace roundrobin::rummikub {
namespace {

constexpr std::string_view kSuitLetters = "kbor";

/// Dark inks on a pale tile read the same on any terminal background.
std::string painted(Tile tile) {
  constexpr std::array<int, kSuits> kInks = {16, 21, 166, 160};
  constexpr int kJokerInk = 90;
  const int ink = tile == Tile::Joker ? kJokerInk : kInks[static_cast<std::size_t>(suit_of(tile))];
  return fmt::format("\x1b[1;38;5;{};48;5;230m{}\x1b[0m", ink, to_text(tile));
}

Tile take_tile(std::string_view& text) {
  const std::string_view whole = text;
  const char letter = lower(text[0]);
  std::size_t length = 1;
  Number number = 0;
  for (; length < text.size() && is_digit(text[length]) && number <= kHighest; ++length) {
    number = (10 * number) + (text[length] - '0');
  }
  text.remove_prefix(length);
  if (letter == 'j' && length == 1) return Tile::Joker;
  const std::size_t suit = kSuitLetters.find(letter);
  if (suit != std::string_view::npos && number >= 1 && number <= kHighest)
    return tile_of(static_cast<Suit>(suit), number);
  throw InputError(
      fmt::format("unknown tile {}; write k, b, o or r and a number from 1 to 13, or J",
                  quote(whole.substr(0, whole.find_first_of(" \t,")))));
}

Set read_set(std::string_view text) {
  const std::vector<Tile> tiles = read_tiles(text);
  Set set;
  for (const Tile tile : tiles) set = set.with(tile);
  if (set.size() == std::ssize(tiles) && set.is_legal()) return set;
  throw InputError(
      fmt::format("{} is an illegal set; a set is 3 or more in a row of one colour, or 3 or 4 of "
                  "one number in different colours",
                  quote(text)));
}

std::string draw_tiles(std::string_view label, const std::vector<std::vector<Tile>>& pieces,
                       std::string_view between, Colour colour) {
  constexpr std::size_t kMargin = 8;
  constexpr std::size_t kWidth = 78;
  std::string picture = fmt::format("{:{}}", label, kMargin);
  std::size_t column = kMargin;
  for (const std::vector<Tile>& piece : pieces) {
    const std::size_t width = to_text(piece).size() + between.size();
    if (column + width > kWidth) {
      picture += fmt::format("{}\n{:{}}", between.substr(0, between.size() - 1), "", kMargin);
      column = kMargin;
    } else if (column > kMargin) {
      picture += between;
    }
    picture += to_text(piece, " ", colour);
    column += width;
  }
  return picture + (pieces.empty() ? "-\n" : "\n");
}

}  // namespace

std::string to_text(Tile tile) {
  if (tile == Tile::Joker) return "J";
  return kSuitLetters[static_cast<std::size_t>(suit_of(tile))] + std::to_string(number_of(tile));
}

std::string to_text(const std::vector<Tile>& tiles, std::string_view between, Colour colour) {
  std::string text;
  for (const Tile tile : tiles) {
    if (!text.empty()) text += between;
    text += colour == Colour::On ? painted(tile) : to_text(tile);
  }
  return text.empty() ? "-" : text;
}

std::string to_text(const Table& table, std::string_view between_tiles) {
  std::string text;
  for (const Set& set : table) {
    if (!text.empty()) text += '|';
    text += to_text(set.list(), between_tiles);
  }
  return text.empty() ? "-" : text;
}

std::vector<Tile> read_tiles(std::string_view text) {
  std::vector<Tile> tiles;
  if (trim(text) == "-") return tiles;
  while (!text.empty()) {
    if (is_space(text[0]) || text[0] == ',') {
      text.remove_prefix(1);
    } else {
      tiles.push_back(take_tile(text));
    }
  }
  return tiles;
}

Table read_table(std::string_view text) {
  Table table;
  for (const std::string_view set : split(text, '|')) {
    if (!set.empty() && set != "-") table.push_back(read_set(set));
  }
  return table;
}

Change read_change(const Table& table, std::string_view text) {
  Change change;
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    if (table.empty()) throw InputError("the table has no set to take up");
    for (const std::string_view place : split(text.substr(0, colon), ',')) {
      change.taken_up.push_back(static_cast<std::size_t>(
          parse_integer("the place of a set", place, 0, std::ssize(table) - 1)));
    }
    text.remove_prefix(colon + 1);
  }
  change.laid = read_table(text);
  if (change.laid.empty()) throw InputError("a play must lay a set");
  return change;
}

void account_for(const std::vector<Tile>& tiles, Tiles& seen) {
  for (const Tile tile : tiles) {
    if (seen.count(tile) == 2) {
      throw InputError(
          fmt::format("there is a third copy of {}; the game has two of each tile", to_text(tile)));
    }
    seen.add(tile);
  }
}

View read_position(const Rules& rules, std::string_view text) {
  std::vector<std::string_view> parts =
      split(text, text.find(';') == std::string_view::npos ? '\t' : ';');
  if (parts.size() < 3) {
    throw InputError(fmt::format("{} is not a position; write TABLE ; RACK ; opened (or unopened)",
                                 quote(text)));
  }
  View view{.rules = rules, .table = read_table(parts[0])};
  Tiles seen;
  for (const Set& set : view.table) account_for(set.list(), seen);
  account_for(read_tiles(parts[1]), seen);
  view.rack = seen - tiles_on(view.table);

  // The text does not tell of the rivals, so they have full racks, and there is a tile to draw.
  std::fill_n(view.opened.begin(), rules.seats, !view.table.empty());
  std::fill_n(view.rack_sizes.begin(), rules.seats, kRackSize);
  view.opened[0] = choose_name("state", parts[2].substr(0, parts[2].find_first_of("\t,")),
                               {"unopened", "opened"}) == 1;
  view.rack_sizes[0] = view.rack.size();
  view.pool =
      std::max(1, kAllTiles - seen.size() - (kRackSize * static_cast<int>(rules.seats - 1)));
  return view;
}

std::string position_text(const View& view) {
  return fmt::format("{} ; {} ; {}", to_text(view.table), to_text(view.rack.list()),
                     view.has_opened() ? "opened" : "unopened");
}

std::string draw_table(const Table& table, Colour colour) {
  std::vector<std::vector<Tile>> sets;
  sets.reserve(table.size());
  for (const Set& set : table) sets.push_back(set.list());
  return draw_tiles("table", sets, " | ", colour);
}

std::string draw_rack(std::string_view label, const Tiles& rack, Colour colour) {
  std::vector<std::vector<Tile>> tiles;
  for (const Tile tile : rack.list()) tiles.push_back({tile});
  return draw_tiles(label, tiles, " ", colour);
}

}  // namespace roundrobin::rummikub
