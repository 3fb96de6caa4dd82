#include "engine/othello/kernels/kernels.hpp"

#include "engine/othello/kernels/lane_moves.hpp"
#include "engine/othello/kernels/playouts.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

Square random_square(Bitboard set, Random& random) {
  return nth_square(set, random.below(static_cast<std::size_t>(count(set))));
}

Bitboard moves_of(Position position) { return legal_moves(position); }

Bitboard flips_of(Position position, Square square) { return flips(position, square); }

void pass(View& view) {
  view.position = view.position.passed();
  view.legal = legal_moves(view.position);
  view.side = opposite(view.side);
}

void advance(View& view, Square square) {
  view.legal = make_move(view.position, square);
  view.side = opposite(view.side);
  if (view.legal == 0) [[unlikely]]
    pass(view);
}

std::uint64_t perft(Position position, int depth);

/// Perft at depth 3: each lane takes a child, walks its moves and counts their replies in bulk.
std::uint64_t last_three_plies(Position position, Bitboard moves) {
  std::uint64_t stuck_leaves = 0;
  LaneScores leaves{};
  while (moves != 0) {
    const LaneChildren batch(position, moves);
    const LaneMoves next(batch.children);
    for (Lanes replies = batch.replies; any(replies);) {
      const Lanes reply = take_first_squares(replies);
      const LaneScores last = count(legal_moves(next.after(reply)));
      leaves += reply != 0 ? greater(last, LaneScores{} + 1) : 0;
    }
    if (!batch.any_stuck()) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (batch.is_stuck(lane)) stuck_leaves += perft(batch.child(lane), 2);
    }
  }
  return stuck_leaves + static_cast<std::uint64_t>(total(leaves));
}

std::uint64_t perft(Position position, int depth) {
  const Bitboard moves = legal_moves(position);
  if (moves == 0) {
    return depth > 1 && has_move(position.passed()) ? perft(position.passed(), depth - 1) : 1;
  }
  if (depth == 1) return static_cast<std::uint64_t>(count(moves));
  if (depth == 3) return last_three_plies(position, moves);
  std::uint64_t leaves = 0;
  for (const Square move : Squares(moves)) leaves += perft(after(position, move), depth - 1);
  return leaves;
}

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
const Kernels& kernels_on() {
  static constexpr Kernels kKernels = {.random_square = random_square,
                                       .legal_moves = moves_of,
                                       .flips = flips_of,
                                       .advance = advance,
                                       .perft = perft,
                                       .play_out = play_out};
  return kKernels;
}

template const Kernels& kernels_on<ROUNDROBIN_THIS_PATH>();

}  // namespace roundrobin::othello
