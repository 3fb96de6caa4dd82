#pragma once

#include "engine/rummikub/view.hpp"

namespace roundrobin::rummikub {

/// How one table differs from another.
struct Change {
  /// The places, on the old table, of the sets that are gone.
  std::vector<std::size_t> taken_up;
  Table laid;
};

Change change_between(const Table& before, Table after);

/// The sets that stay keep their order, and the new ones follow.
Table changed(Table table, const Change& change);

/// The rack tiles that a new table places. Throws IllegalMove unless it is a legal play. This
/// works from the rules alone, and knows nothing of how plays are found.
Tiles check_play(const View& view, const Table& table);

/// Throws IllegalMove if must-play forbids drawing or passing.
void check_draw(const View& view);

}  // namespace roundrobin::rummikub
