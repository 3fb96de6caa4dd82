#include "engine/kalah/board.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin::kalah {
namespace {

using Kalah = BoardGame<Board>;

/// Four moves, or as many fewer as leave every game open.
std::string usual_openings(const Options& rules) {
  return fmt::format("random:{}", std::min<std::int64_t>(4, rules.integer("pits") - 1));
}

const RegisterGame<Kalah> kKalah({.adviser = "alphabeta:depth=7,order=static",
                                  .seat_names = {"south", "north"},
                                  .board_marks = "0123456789",
                                  .openings_under = usual_openings,
                                  .solver = {.remaining = "seeds in the pits",
                                             .remaining_field = "seeds",
                                             .points = "seeds",
                                             .within_an_hour = 44,
                                             .within_a_lifetime = 60,
                                             .most_judged = 36},
                                  .lists_scores = true,
                                  .gives_way = true});

}  // namespace
}  // namespace roundrobin::kalah
