// The members of Rummikub that work on a view and not on a game in progress.

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/rummikub/legality.hpp"
#include "engine/rummikub/notation.hpp"
#include "engine/rummikub/rummikub.hpp"

namespace roundrobin::rummikub {

View Rummikub::read_view(const Options& rules, std::string_view line) {
  return read_position(rules_from(rules), line);
}

std::string Rummikub::view_text(const View& view) { return position_text(view); }

std::string Rummikub::move_text(const View& view, const Move& move) {
  if (move.is_draw()) return "draw";
  // One text for a move, whatever the order of its sets.
  Change change = change_between(view.table, move.table);
  std::ranges::sort(change.laid);
  return to_text(changed(view.table, change));
}

Move Rummikub::parse_move(const View& view, std::string_view text) {
  text = trim(text);
  if (const std::string word = lower(text); word == "draw" || word == "d" || word == "pass") {
    check_draw(view);
    return {};
  }
  const bool is_change = text.starts_with('+') || text.find(':') != std::string_view::npos;
  if (text.starts_with('+')) text.remove_prefix(1);
  Move move{.table =
                is_change ? changed(view.table, read_change(view.table, text)) : read_table(text)};
  check_play(view, move.table);
  return move;
}

std::vector<Fact> Rummikub::facts(const View& view, const Move& move) {
  if (move.is_draw()) return {{"tiles", 0}, {"table", to_text(view.table)}};
  return {{"tiles", check_play(view, move.table).size()}, {"table", move_text(view, move)}};
}

std::string Rummikub::draw_view(const View& view, Colour colour) {
  std::string picture;
  for (std::size_t place = 0; place < view.table.size(); ++place) {
    picture += fmt::format("set {:<4}{}\n", place, to_text(view.table[place].list(), " ", colour));
  }
  for (Seat seat = 0; seat < view.rules.seats; ++seat) {
    if (seat != view.seat)
      picture += fmt::format("seat {}  {} tiles{}\n", seat, view.rack_sizes[seat],
                             view.opened[seat] ? "" : ", unopened");
  }
  picture += fmt::format("pool    {} tiles\n{}", view.pool, draw_rack("rack", view.rack, colour));
  if (!view.has_opened())
    return picture +
           fmt::format("Type draw, or open with {} points like + k10 k11 k12 | b5 o5 r5\n",
                       view.rules.meld);
  return picture +
         "Type draw; + k1 k2 k3 to lay a set; or 0,2: SET | SET to replace sets 0 and 2\n";
}

std::string Rummikub::describe_move(const View& view, const Move& move) {
  if (move.is_draw()) return view.pool > 0 ? "draws a tile" : "passes";
  return "places " + to_text(check_play(view, move.table).list());
}

}  // namespace roundrobin::rummikub
