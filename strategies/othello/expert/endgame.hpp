#pragma once

#include "strategies/othello/expert/midgame.hpp"
#include "strategies/othello/expert/stability.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// The exact solver. Every search has a null window, as in last_squares.hpp, and the root moves
/// the bar until the bounds meet (Plaat's MTD(f)).
class Endgame {
 public:
  Endgame(Midgame& midgame, TranspositionTable& table, Budget& budget)
      : midgame_(midgame), table_(table), budget_(budget) {}

  /// Makes an estimate exact.
  void solve(Position position, SearchResult& best) {
    Score lower = -kSquares;
    Score upper = kSquares;
    Score score = best.value / (2 * kDisc) * 2;
    while (lower < upper) {
      const Score bar = std::clamp(score == lower ? score + 1 : score - 1, lower + 1, upper - 1);
      const Best found =
          try_moves(position, legal_moves(position), empties(position), bar, bit(best.move));
      score = found.score;
      (score > bar ? lower : upper) = score;
      if (score > bar) best.move = found.move;
    }
    best.value = kDisc * lower;
  }

 private:
  // The fewest empty squares at which each device repays its cost.
  static constexpr int kSortFrom = 6;
  static constexpr int kTableFrom = 9;
  static constexpr int kEvaluateFrom = 12;
  static constexpr int kSearchFrom = 14;

  struct Best {
    Score score = kBelowAll;
    Square move{};
  };

  /// A bound on the score, on the same side of the bar as the score.
  Score bound(Position position, Bitboard moves, int empty, Score bar) {
    if (moves == 0) {
      const Bitboard replies = legal_moves(position.passed());
      return replies == 0 ? final_margin(position)
                          : -bound(position.passed(), replies, empty, -bar);
    }
    if (bar > 2 * empty) {
      if (const Score most = ceiling(position, bar); most < bar) return most;
    }
    if (empty < kSortFrom) return unsorted(position, moves, empty, bar);
    if (empty < kTableFrom) return try_moves(position, moves, empty, bar, 0).score;

    budget_.check();
    const TranspositionTable::Entry* const known = table_.find(position);
    if (known != nullptr && known->lower > bar) return known->lower;
    if (known != nullptr && known->upper < bar) return known->upper;
    const Best best =
        try_moves(position, moves, empty, bar, known != nullptr ? bit(known->move) : 0);
    table_.store(position, empty, bar, bar, best.score, best.move);
    return best.score;
  }

  Score unsorted(Position position, Bitboard moves, int empty, Score bar) {
    Boards& boards = budget_.boards;
    const Bitboard odd = odd_quadrants(position);
    switch (empty) {
      case 1: return last_square(position, first_square(moves), boards);
      case 2: return last_two(position, bar, boards);
      case 3: return last_few<3>(position, moves, odd, bar, boards);
      case 4: return last_few<4>(position, moves, odd, bar, boards);
      default: return last_few<kSortFrom - 1>(position, moves, odd, bar, boards);
    }
  }

  [[gnu::noinline]] Best try_moves(Position position, Bitboard moves, int empty, Score bar,
                                   Bitboard favoured) {
    Best best;
    if ((moves & (moves - 1)) == 0) favoured = moves;
    if (favoured != 0) {
      // It is usually good enough again, and then the others need no sorting.
      Position child = position;
      const Bitboard replies = make_move(child, first_square(favoured));
      ++budget_.boards;
      best = {.score = -bound(child, replies, empty - 1, -bar), .move = first_square(favoured)};
      moves ^= favoured;
      if (best.score > bar || moves == 0) return best;
    }
    const Bitboard odd = odd_quadrants(position);
    Children children(position, moves,
                      [=](const LaneChildren& batch) { return promise(batch, odd); });
    budget_.boards += static_cast<Boards>(children.size());
    for (int child = 0; empty > kTableFrom && child < children.size(); ++child)
      table_.prefetch(children.position(child));
    if (empty >= kEvaluateFrom) {
      if (const Best known = known_to_pass(children, bar); known.score > bar) return known;
      if (children.size() > 1) look_ahead(children, empty, bar);
    }
    for (int left = children.size(); left > 0 && best.score < bar; --left) {
      const int child = children.take();
      const Score found =
          -bound(children.position(child), children.replies(child), empty - 1, -bar);
      if (found > best.score) best = {.score = found, .move = children.move(child)};
    }
    return best;
  }

  /// Fastest first: a move that leaves few replies, now or soon, is quick to prove.
  [[gnu::always_inline]] static LaneScores promise(const LaneChildren& batch, Bitboard odd) {
    constexpr Bitboard kEdges = 0xff818181818181ff;
    constexpr Bitboard kXSquares = 0x0042000000004200;
    const Lanes mover = batch.children.other;
    const Lanes exposed = neighbours(mover) & ~(mover | batch.children.own);
    const auto if_on = [&](Bitboard squares, int bonus) __attribute__((always_inline)) {
      return (batch.squares & squares) != 0 ? LaneScores{} + bonus : 0;
    };
    return (2 * (count(mover & kEdges) - count(exposed))) - (20 * freedom(batch.replies)) +
           if_on(odd, 4) + if_on(kCorners, 4) - if_on(kXSquares, 6);
  }

  /// A move that the table already shows to be above the bar, if there is one.
  [[nodiscard]] Best known_to_pass(const Children& children, Score bar) const {
    for (int child = 0; child < children.size(); ++child) {
      const TranspositionTable::Entry* const known = table_.find(children.position(child));
      if (known != nullptr && -known->upper > bar)
        return {.score = -known->upper, .move = children.move(child)};
    }
    return {};
  }

  void look_ahead(Children& children, int empty, Score bar) {
    const Depth depth = empty < kSearchFrom ? 0 : 1 + ((empty - kSearchFrom) / 4);
    const Score hopeless = kDisc * (bar - 13);
    for (int child = 0; child < children.size(); ++child)
      children.add_promise(
          child, -midgame_.value(children.position(child), depth, -Midgame::kBeyond, -hopeless));
  }

  Midgame& midgame_;
  TranspositionTable& table_;
  Budget& budget_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
