#include "engine/kalah/board.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin::kalah {
namespace {

using Kalah = BoardGame<Board>;

void adapt_to_rules(const Options& rules, GameDefaults& defaults) {
  // Four moves, or as many fewer as leave every game open.
  defaults.openings =
      fmt::format("random:{}", std::min<std::int64_t>(4, rules.integer("pits") - 1));
}

const RegisterGame<Kalah> kKalah({.adviser = "alphabeta:depth=7,order=static",
                                  .seat_names = {"south", "north"},
                                  .board_marks = "0123456789",
                                  .adapt = adapt_to_rules,
                                  .solver = {.remaining = "seeds in the pits",
                                             .remaining_field = "seeds",
                                             .points = "seeds",
                                             .within_an_hour = 44,
                                             .within_a_lifetime = 60,
                                             .most_judged = 36},
                                  .lists = {.entry_in = without_score},
                                  .gives_way = true});

}  // namespace
}  // namespace roundrobin::kalah
