#pragma once

#include "strategies/othello/expert/budget.hpp"
#include "strategies/othello/expert/children.hpp"
#include "strategies/othello/expert/last_squares.hpp"
#include "strategies/othello/expert/stability.hpp"
#include "strategies/othello/expert/team.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// What the solver asks of a search that stops short of the end. `empty` counts the empty squares
/// of the position whose score is held against the bar.
template <class G>
concept EndgameGuide = requires(G& guide, Position position, Bitboard moves, int empty, Score bar) {
  /// A disc, in the units of its values.
  { G::kUnit } -> std::convertible_to<Score>;
  /// What a child with these moves is worth to its parent, in kDisc units.
  { guide.promise(position, moves, empty, bar) } -> std::same_as<Score>;
  /// A bound that is probably right, if the solver may take that risk.
  { guide.likely_bound(position, moves, empty, bar) } -> std::same_as<std::optional<Score>>;
  /// The depth to note in the table: more for a larger subtree, and for less risk.
  { guide.draft(empty) } -> std::same_as<Depth>;
};

/// The solver. Every search has a null window, as in last_squares.hpp, and the root moves
/// the bar until the bounds meet (Plaat's MTD(f)).
template <EndgameGuide Guide>
class Endgame {
 public:
  Endgame(Guide& guide, TranspositionTable& table, Budget& budget, TeamMember* member)
      : guide_(guide), table_(table), budget_(budget), member_(member) {}

  /// Makes an estimate exact.
  void solve(Position position, SearchResult& best) {
    close_in(best, [&](Score bar) {
      return try_moves(position, legal_moves(position), empties(position), bar, bit(best.move));
    });
  }

  /// The same for a member of a team. It takes the first best move of an order that is fixed
  /// beforehand, so that the move does not depend on which member learns what first.
  void solve_in_team(Position position, SearchResult& best) {
    const int empty = empties(position);
    Children children = sorted(position, legal_moves(position) ^ bit(best.move));
    look_ahead(children, empty, best.value / Guide::kUnit);
    std::vector moves = {best.move};
    for (int left = children.size(); left > 0; --left)
      moves.push_back(children.move(children.take()));
    std::size_t passes = 0;
    close_in(best, [&](Score bar) {
      Bound found{.score = kBelowAll};
      // Those before the best so far have failed at a lower bar.
      for (auto move = std::ranges::find(moves, best.move);
           move != moves.end() && found.score < bar; ++move) {
        if (const Bound next = try_move(position, *move, empty, bar); next.score > found.score)
          found = next;
      }
      return member_->team.agree(passes++, found);
    });
  }

 private:
  // The fewest empty squares at which each device repays its cost.
  static constexpr int kSortFrom = 6;
  static constexpr int kTableFrom = 9;
  static constexpr int kEvaluateFrom = 12;

  template <std::invocable<Score> Pass>
  static void close_in(SearchResult& best, Pass pass) {
    Score lower = -kSquares;
    Score upper = kSquares;
    Score score = best.value / (2 * Guide::kUnit) * 2;
    while (lower < upper) {
      const Score bar = std::clamp(score == lower ? score + 1 : score - 1, lower + 1, upper - 1);
      const Bound found = pass(bar);
      score = found.score;
      (score > bar ? lower : upper) = score;
      if (score > bar) best.move = found.move;
    }
    best.value = Guide::kUnit * lower;
  }

  [[nodiscard]] bool is_shared(int empty) const {
    return empty >= Team::kSharedFrom && member_ != nullptr;
  }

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
    if (is_shared(empty)) return shared_bound(position, moves, empty, bar);
    const TranspositionTable::Entry* const known = table_.find(position);
    if (known != nullptr && known->depth >= guide_.draft(empty)) {
      if (known->lower > bar) return known->lower;
      if (known->upper < bar) return known->upper;
    }
    if (const auto likely = guide_.likely_bound(position, moves, empty, bar)) return *likely;
    const Bound best =
        try_moves(position, moves, empty, bar, known != nullptr ? bit(known->move) : 0);
    table_.store(position, guide_.draft(empty), bar, bar, best.score, best.move);
    return best.score;
  }

  [[gnu::noinline]] Score shared_bound(Position position, Bitboard moves, int empty, Score bar) {
    Team::Question question(*member_, position, bar);
    const auto known = member_->team.find(position);
    if (known && known->lower > bar) return known->lower;
    if (known && known->upper < bar) return known->upper;
    // A member's own table may have a move from scouting.
    const TranspositionTable::Entry* const hint = known ? &*known : table_.find(position);
    try {
      const Bound best =
          try_moves(position, moves, empty, bar, hint != nullptr ? bit(hint->move) : 0);
      question.settle(best);
      return best.score;
    } catch (const Budget::Spent&) {
      if (const auto answer = question.answer()) return *answer;
      throw;
    }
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

  [[gnu::always_inline]] Bound try_move(Position position, Square move, int empty, Score bar) {
    const Bitboard replies = make_move(position, move);
    ++budget_.boards;
    return {.score = -bound(position, replies, empty - 1, -bar), .move = move};
  }

  [[gnu::noinline]] Bound try_moves(Position position, Bitboard moves, int empty, Score bar,
                                    Bitboard favoured) {
    Bound best{.score = kBelowAll};
    if ((moves & (moves - 1)) == 0) favoured = moves;
    if (favoured != 0) {
      // It is usually good enough again, and then the others need no sorting.
      best = try_move(position, first_square(favoured), empty, bar);
      moves ^= favoured;
      if (best.score > bar || moves == 0) return best;
    }
    Children children = sorted(position, moves);
    for (int child = 0; empty > kTableFrom && child < children.size(); ++child)
      table_.prefetch(children.position(child));
    if (empty >= kEvaluateFrom) {
      if (const Bound known = known_to_pass(children, empty, bar); known.score > bar) return known;
      if (children.size() > 1) look_ahead(children, empty, bar);
    }
    Bitboard put_off = 0;
    for (int left = children.size(); left > 0 && best.score < bar; --left) {
      const int child = children.take();
      // All help with the first move, which mostly makes the others needless.
      if (is_shared(empty - 1) && best.score != kBelowAll &&
          member_->team.is_asked(children.position(child))) [[unlikely]] {
        put_off |= bit(children.move(child));
        continue;
      }
      const Score found =
          -bound(children.position(child), children.replies(child), empty - 1, -bar);
      if (found > best.score) best = {.score = found, .move = children.move(child)};
    }
    for (; put_off != 0 && best.score < bar; put_off &= put_off - 1) {
      const Bound found = try_move(position, first_square(put_off), empty, bar);
      if (found.score > best.score) best = found;
    }
    return best;
  }

  [[gnu::always_inline]] Children sorted(Position position, Bitboard moves) {
    const Bitboard odd = odd_quadrants(position);
    budget_.boards += static_cast<Boards>(count(moves));
    return {position, moves, [=](const LaneChildren& batch) { return promise(batch, odd); }};
  }

  /// Fastest first: a move that leaves few replies, now or soon, is quick to prove.
  [[gnu::always_inline]] static LaneScores promise(const LaneChildren& batch, Bitboard odd) {
    constexpr Bitboard kEdges = 0xff818181818181ff;
    const Lanes mover = batch.children.other;
    const Lanes exposed = neighbours(mover) & ~(mover | batch.children.own);
    return (2 * (count(mover & kEdges) - count(exposed))) - (20 * freedom(batch.replies)) +
           if_on(batch, odd, 4) + if_on(batch, kCorners, 4) - if_on(batch, kXSquares, 6);
  }

  /// A move that the table already shows to be above the bar, if there is one.
  [[nodiscard]] Bound known_to_pass(const Children& children, int empty, Score bar) const {
    for (int child = 0; child < children.size(); ++child) {
      const Position position = children.position(child);
      const auto shared = is_shared(empty - 1) ? member_->team.find(position) : std::nullopt;
      const TranspositionTable::Entry* const known = shared ? &*shared : table_.find(position);
      if (known != nullptr && known->depth >= guide_.draft(empty - 1) && -known->upper > bar)
        return {.score = -known->upper, .move = children.move(child)};
    }
    return {.score = kBelowAll};
  }

  void look_ahead(Children& children, int empty, Score bar) {
    for (int child = 0; child < children.size(); ++child)
      children.add_promise(
          child, guide_.promise(children.position(child), children.replies(child), empty, bar));
  }

  Guide& guide_;
  TranspositionTable& table_;
  Budget& budget_;
  /// Null for a search by itself.
  TeamMember* member_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
