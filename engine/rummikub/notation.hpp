#pragma once

// Whatever reads text here throws InputError, naming the tile or the set at fault.

#include <string>
#include <string_view>
#include <vector>

#include "engine/rummikub/legality.hpp"

namespace roundrobin::rummikub {

/// `r7` or `J`.
std::string to_text(Tile tile);
/// `-` for none.
std::string to_text(const std::vector<Tile>& tiles, std::string_view between = " ",
                    Colour colour = Colour::Off);
/// Sets joined by `|`, or `-` for none.
std::string to_text(const Table& table, std::string_view between_tiles = " ");

/// Spaces between tiles are optional.
std::vector<Tile> read_tiles(std::string_view text);

/// Legal sets only, in whatever order their tiles are written.
Table read_table(std::string_view text);

/// `0,3:SETS`, or only the sets.
Change read_change(const Table& table, std::string_view text);

/// Adds tiles to those accounted for, refusing a third copy of any.
void account_for(const std::vector<Tile>& tiles, Tiles& seen);

/// `TABLE ; RACK ; opened` or `... ; unopened`.
View read_position(const Rules& rules, std::string_view text);
std::string position_text(const View& view);

// Labelled, and on as many lines as they need.
std::string draw_table(const Table& table, Colour colour);
std::string draw_rack(std::string_view label, const Tiles& rack, Colour colour);

}  // namespace roundrobin::rummikub
