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

/// Perft at depth 4: each lane takes a grandchild, walks its moves and counts their replies in
/// bulk.
std::uint64_t last_four_plies(Position position, Bitboard moves) {
  std::uint64_t stuck_leaves = 0;
  Grandchildren packed;
  for (const Square move : Squares(moves)) {
    if (const Position child = after(position, move); !packed.add(child))
      stuck_leaves += perft(child, 3);
  }
  packed.close();
  LaneScores leaves{};
  for (int first = 0; first < packed.size; first += kLanes) {
    const LanePositions batch = packed.from(first);
    const LaneMoves next(batch);
    const Lanes all = next.all();
    for (Lanes replies = all; any(replies);) {
      const Lanes reply = take_first_squares(replies);
      const LaneScores last = count(legal_moves(next.after(reply)));
      leaves += reply != 0 ? greater(last, LaneScores{} + 1) : 0;
    }
    // Only a lane after the last has no disc of the side that moved.
    const Lanes stuck = all == 0 ? batch.other : Lanes{};
    if (!any(stuck)) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (stuck[lane] != 0)
        stuck_leaves += perft({.own = batch.own[lane], .other = batch.other[lane]}, 2);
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
  if (depth == 4) return last_four_plies(position, moves);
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
