#pragma once

#include <optional>

#include "strategies/othello/champion/engine.hpp"
#include "strategies/othello/champion/network.hpp"
#include "strategies/othello/expert/budget.hpp"
#include "strategies/othello/expert/children.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH

/// Principal-variation search with Multi-ProbCut (Buro, 1997): where a shallow search is far from
/// the window, the deep one would very probably be outside it too, and is not made.
class SelectiveSearch {
 public:
  static constexpr Score kBeyond = (kSquares * kFineDisc) + 1;

  /// A shallow search that may stand in for a deep one, and by how much it must clear the bar.
  struct Shortcut {
    /// From the spreads of a stage, in per cent of them.
    Shortcut(const Spreads::Stage& stage, Depth shallow, std::size_t deep, int caution)
        : depth(shallow),
          margin(stage[static_cast<std::size_t>(shallow)][deep] * caution / 100),
          margin_unsearched(stage[0][deep] * caution / 100) {}

    Depth depth;
    Score margin;
    Score margin_unsearched;
  };

  SelectiveSearch(const ChampionWeights& weights, ChampionMemory& memory, Budget& budget)
      : network_(weights.network), spreads_(weights.spreads), memory_(memory), budget_(budget) {}

  /// Replaces the result with this depth's. If the budget ends it early, the result is still the
  /// best known. It first asks only about values near the last one (an aspiration window).
  void improve(Position position, Bitboard moves, Depth depth, SearchResult& best) {
    Score reach = depth > 2 ? kAspiration : 2 * kBeyond;
    Score alpha = std::max(best.value - reach, -kBeyond);
    Score beta = std::min(best.value + reach, kBeyond);
    while (true) {
      const Score found =
          try_moves(position, moves, {depth, alpha, beta}, bit(best.move), &best).score;
      if (found > alpha && found < beta) return;
      reach *= 2;
      if (found <= alpha) alpha = std::max(found - reach, -kBeyond);
      if (found >= beta) beta = std::min(found + reach, kBeyond);
    }
  }

  /// The value if that lies between alpha and beta; otherwise a bound on it.
  Score value(Position position, Bitboard moves, Depth depth, Score alpha, Score beta) {
    if (moves == 0) [[unlikely]] {
      const Bitboard replies = legal_moves(position.passed());
      if (replies == 0) return kFineDisc * final_margin(position);
      return -value(position.passed(), replies, depth, -beta, -alpha);
    }
    return depth == 0 ? estimate(position, moves)
                      : inner_value(position, moves, {depth, alpha, beta});
  }

  /// Whether the value is very probably above the bar, or very probably not. Empty if in doubt.
  std::optional<bool> is_likely_above(Position position, Bitboard moves, Score bar, Shortcut cut) {
    const Score lead = estimate(position, moves) - bar;
    const bool is_above = lead > 0;
    // Where a search would be quick, the evaluation alone must be all the clearer.
    if (std::abs(lead) > cut.margin_unsearched * (cut.depth == 0 ? 100 : kUnsearchedCaution) / 100)
      return is_above;
    if (cut.depth == 0 || std::abs(lead) <= cut.margin * kWorthASearch / 100 ||
        std::abs(bar) + cut.margin >= kSquares * kFineDisc)
      return std::nullopt;
    const Score far_bar = is_above ? bar + cut.margin : bar - cut.margin;
    if ((value(position, moves, cut.depth, far_bar, far_bar + 1) > far_bar) == is_above)
      return is_above;
    return std::nullopt;
  }

  [[nodiscard]] const Spreads::Stage& spreads(int empty) const {
    return spreads_.stages[Spreads::stage_of(empty)];
  }

 private:
  // Found by `tune`, in games against itself. Cautions are in per cent of a spread.
  static constexpr Score kAspiration = 2 * kFineDisc;
  static constexpr Depth kSearchedCutFrom = 5;
  static constexpr int kCaution = 135;
  static constexpr int kCautionNearLeaves = 105;
  static constexpr int kUnsearchedCaution = 190;
  static constexpr int kWorthASearch = 70;
  static constexpr Score kCostOfReply = 60;

  struct Question {
    Depth depth;
    Score alpha;
    Score beta;
  };
  struct Answer {
    Score score = -kBeyond;
    Square move{};
  };

  /// Deepening and ProbCut ask about the same positions again and again.
  [[gnu::always_inline]] Score estimate(Position position, Bitboard moves) {
    constexpr std::uint64_t kValueBits = 0xffff;
    const std::uint64_t hash = hash_of(position);
    std::uint64_t& known = memory_.estimates[hash & (memory_.estimates.size() - 1)];
    if ((known ^ hash) > kValueBits)
      known = (hash & ~kValueBits) | static_cast<std::uint16_t>(network_(position, moves));
    return static_cast<std::int16_t>(known);
  }

  [[nodiscard]] Shortcut shortcut(int empty, Depth depth) const {
    if (depth < kSearchedCutFrom)
      return {spreads(empty), 0, static_cast<std::size_t>(depth), kCautionNearLeaves};
    // A deeper pair than any that was measured is taken for the deepest with the same ratio.
    const Depth deep = std::min<Depth>(depth, Spreads::kDeepest);
    const Depth shallow = 2 * depth / 5;
    Shortcut cut(spreads(empty), shallow * deep / depth, static_cast<std::size_t>(deep), kCaution);
    cut.depth = shallow;
    return cut;
  }

  [[gnu::noinline]] Score inner_value(Position position, Bitboard moves, Question question) {
    const auto [depth, alpha, beta] = question;
    budget_.check();
    const TranspositionTable::Entry* const known =
        depth > 1 ? memory_.midgame.find(position) : nullptr;
    if (known != nullptr && known->depth >= depth) {
      if (known->lower >= beta || known->lower == known->upper) return known->lower;
      if (known->upper <= alpha) return known->upper;
    }
    const Bitboard favoured = known != nullptr ? bit(known->move) : 0;
    if (alpha + 1 == beta) {
      const Shortcut cut = shortcut(empties(position), depth);
      if (const auto is_above = is_likely_above(position, moves, alpha, cut))
        return *is_above ? beta : alpha;
    }
    if (depth == 1) return last_ply(position, moves, beta);
    const Answer best = try_moves(position, moves, question, favoured, nullptr);
    memory_.midgame.store(position, depth, alpha, beta, best.score, best.move);
    return best.score;
  }

  /// Evaluating a leaf is dear, so they are taken in a cheap order until one is good enough.
  Score last_ply(Position position, Bitboard moves, Score beta) {
    Children children(position, moves, [=](const LaneChildren& batch) {
      return if_on(batch, kCorners, 3) - if_on(batch, kXSquares, 4) - freedom(batch.replies);
    });
    Score best = -kBeyond;
    for (int left = children.size(); left > 0 && best < beta; --left) {
      const int child = children.take();
      ++budget_.boards;
      best = std::max(best, -value(children.position(child), children.replies(child), 0, 0, 0));
    }
    return best;
  }

  /// By their values, searched a little far from the leaves, and by the replies that they leave.
  [[gnu::always_inline]] Children ordered(Position position, Bitboard moves, Question question) {
    Children children(position, moves, [=](const LaneChildren& batch) {
      return -kCostOfReply * freedom(batch.replies);
    });
    budget_.boards += static_cast<Boards>(children.size());
    const Depth depth = std::max(0, (question.depth / 4) - 1);
    const Score hopeless = std::max(question.alpha - (6 * kFineDisc), 1 - kBeyond);
    for (int child = 0; child < children.size(); ++child) {
      const Position next = children.position(child);
      if (question.depth > 2) memory_.midgame.prefetch(next);
      children.add_promise(child,
                           -value(next, children.replies(child), depth, -kBeyond, -hopeless));
    }
    return children;
  }

  /// At the root, `so_far` hears of each better move.
  Answer try_moves(Position position, Bitboard moves, Question question, Bitboard favoured,
                   SearchResult* so_far) {
    const Depth depth = question.depth - 1;
    const Score beta = question.beta;
    Answer best;
    const auto try_move = [&](Square move, Position child, Bitboard replies) {
      const Score alpha = std::max(question.alpha, best.score);
      const bool is_scouted = best.score != -kBeyond && alpha + 1 < beta && depth > 0;
      Score found = -value(child, replies, depth, is_scouted ? -alpha - 1 : -beta, -alpha);
      if (is_scouted && found > alpha && found < beta)
        found = -value(child, replies, depth, -beta, -alpha);
      if (found > best.score) best = {.score = found, .move = move};
      if (so_far != nullptr && found > alpha) *so_far = {.move = move, .value = found};
    };
    if (std::has_single_bit(moves)) favoured = moves;
    if (favoured != 0) {
      // It is usually good enough again, and then the others need no sorting.
      Position child = position;
      const Bitboard replies = make_move(child, first_square(favoured));
      ++budget_.boards;
      try_move(first_square(favoured), child, replies);
      moves ^= favoured;
      if (best.score >= beta || moves == 0) return best;
    }
    Children children = ordered(position, moves, question);
    for (int left = children.size(); left > 0 && best.score < beta; --left) {
      const int child = children.take();
      try_move(children.move(child), children.position(child), children.replies(child));
    }
    return best;
  }

  Network network_;
  const Spreads& spreads_;
  ChampionMemory& memory_;
  Budget& budget_;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::othello
