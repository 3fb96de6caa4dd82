#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::othello {
namespace {

constexpr Bitboard kCorners = 0x8100000000000081;

/// The move that leaves the opponent fewest replies, with a bonus for a corner.
Decision<Othello> choose(const View& view, Score corner_bonus) {
  Decision<Othello> best;
  Boards boards = 0;
  for (const Square move : Squares(view.legal)) {
    ++boards;
    const Score replies = std::popcount(view.position.after(move).legal_moves());
    const Score value = ((bit(move) & kCorners) != 0 ? corner_bonus : 0) - replies;
    if (value > best.value) best = {.move = move, .value = value};
  }
  best.boards = boards;
  return best;
}

const RegisterStrategy<Othello> kCornersStrategy(
    {.name = "corners",
     .help = "takes corners, and leaves few replies",
     .options = {Option::integer("bonus", "the worth of a corner, in replies", 10, 0, 100)}},
    [](const Options& options) -> Player<Othello> {
      const auto bonus = static_cast<Score>(options.integer("bonus"));
      return {.choose = [=](const View& view, Turn& /*turn*/) { return choose(view, bonus); }};
    });

}  // namespace
}  // namespace roundrobin::othello
