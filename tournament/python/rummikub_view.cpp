#include "tournament/python/rummikub_view.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "engine/core/text.hpp"
#include "engine/rummikub/notation.hpp"
#include "strategies/rummikub/style.hpp"
#include "tournament/python/user_code.hpp"

namespace roundrobin::python {
namespace {

using namespace nb::literals;
using rummikub::Rummikub;
using rummikub::Tiles;
using rummikub::View;

nb::tuple names_of(const std::vector<rummikub::Tile>& tiles) {
  nb::list names;
  for (const rummikub::Tile tile : tiles) names.append(rummikub::to_text(tile));
  return nb::tuple(names);
}

template <std::integral Item>
nb::tuple by_seat(const View& view, const PerSeat<Item>& items) {
  nb::list list;
  for (Seat seat = 0; seat < view.rules.seats; ++seat) list.append(items[seat]);
  return nb::tuple(list);
}

Tiles part_of_rack(const View& view, const std::vector<std::string>& names) {
  Tiles tiles;
  rummikub::account_for(rummikub::read_tiles(join(names, " ")), tiles);
  if (const Tiles lacking = tiles - view.rack; !lacking.empty())
    throw InputError("the rack does not have " + rummikub::to_text(lacking.list()));
  return tiles;
}

std::vector<std::string> find_plays(const View& view,
                                    const std::optional<std::vector<std::string>>& tiles,
                                    const std::string& method, std::optional<std::int64_t> budget) {
  Options options(rummikub::finder_options());
  options.set("finder=" + method);
  if (budget) options.set("budget=" + std::to_string(*budget));
  rummikub::Finder finder = rummikub::finder_for(view, options);
  std::vector<std::string> moves;
  for (const rummikub::Play& play : finder.plays(tiles ? part_of_rack(view, *tiles) : view.rack))
    moves.push_back(rummikub::to_text(play.table));
  boards_made += finder.expansions();
  return moves;
}

std::vector<std::string> some_moves(const View& view) {
  std::vector<std::string> moves = find_plays(view, std::nullopt, "exact", std::nullopt);
  if (moves.empty()) return {"draw"};
  const auto in_order = [&](const std::string& play) {
    return Rummikub::move_text(view, {.table = rummikub::read_table(play)});
  };
  const std::string largest = in_order(moves.front());
  for (std::string& play : find_plays(view, std::nullopt, "bfs", std::nullopt)) {
    if (in_order(play) != largest) moves.push_back(std::move(play));
  }
  if (!view.rules.must_play) moves.emplace_back("draw");
  return moves;
}

nb::tuple counts_in(const View& view) {
  nb::list counts;
  for (const Tiles& tiles : {view.rack, rummikub::tiles_on(view.table)}) {
    for (rummikub::Suit suit = 0; suit < rummikub::kSuits; ++suit) {
      for (rummikub::Number number = 1; number <= rummikub::kHighest; ++number)
        counts.append(tiles.count(rummikub::tile_of(suit, number)));
    }
    counts.append(tiles.jokers());
  }
  return nb::tuple(counts);
}

}  // namespace

void bind_rummikub_view(nb::module_& module) {
  nb::class_<View>(module, "RummikubView",
                   "All that the seat to move knows in Rummikub. It never changes.")
      .def("moves", some_moves,
           "Not all the legal moves: the largest play, the others that the bfs finder finds, and "
           "'draw' if the rules allow it.")
      .def(
          "plays", find_plays, "tiles"_a = nb::none(), "finder"_a = "exact",
          "budget"_a = nb::none(),
          "The plays that a finder finds from these tiles of the rack, or all of it. 'exact' finds "
          "only the largest; 'bfs' and 'astar' search within a budget. Its work counts as boards.")
      .def(
          "placed",
          [](const View& view, const std::string& text) {
            const rummikub::Move move = Rummikub::parse_move(view, text);
            return names_of((move.is_draw() ? Tiles() : check_play(view, move.table)).list());
          },
          "move"_a, "The tiles that a legal move takes from the rack.")
      .def_prop_ro(
          "rack", [](const View& view) { return names_of(view.rack.list()); },
          "Tiles such as 'r7' and 'J'.")
      .def_prop_ro(
          "table",
          [](const View& view) {
            nb::list sets;
            for (const rummikub::Set& set : view.table) sets.append(names_of(set.list()));
            return nb::tuple(sets);
          },
          "The tiles of each set.")
      .def_ro("to_move", &View::seat, "The seat whose view this is.")
      .def_ro("pool", &View::pool, "The number of tiles left to draw.")
      .def_prop_ro(
          "opened", [](const View& view) { return by_seat(view, view.opened); },
          "By seat: whether it has made its first play.")
      .def_prop_ro(
          "rack_sizes", [](const View& view) { return by_seat(view, view.rack_sizes); }, "By seat.")
      .def_prop_ro("cells", counts_in,
                   "How many there are of k1 to k13, b1 to b13, o1 to o13, r1 to r13 and J: a row "
                   "for the rack, and one for the table.")
      .def_prop_ro(
          "shape",
          [](const View& /*view*/) {
            return nb::make_tuple(2, (rummikub::kSuits * rummikub::kHighest) + 1);
          },
          "The rows and columns of cells.")
      .def("__repr__", Rummikub::view_text);
}

}  // namespace roundrobin::python
