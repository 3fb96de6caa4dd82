#include "strategies/connect4/solver.hpp"

#include <algorithm>
#include <limits>

#include "strategies/connect4/solver_node.hpp"
#include "strategies/connect4/solver_table.hpp"

namespace roundrobin::connect4 {
ROUNDROBIN_BEGIN_PATH
namespace {

constexpr std::size_t kMostColumns = 9;
constexpr Boards kBoardsBetweenReports = 8192;

struct Choice {
  Score score;
  Cells move;
};

/// Alpha-beta with null windows. A search asks whether the score reaches a target, and answers with
/// a lower bound that reaches it or an upper bound that falls short.
class Solver {
 public:
  Solver(const Grid& grid, Pages& pages, const SolveTerms& terms)
      : grid_(grid), table_(pages, terms.table), terms_(terms) {}

  Solution<int> solve(Cells own, Cells all) {
    const int empty = count(grid_.cells() & ~all);
    const Choice best = choose(make_node(grid_, own, all, grid_.threats(own), empty));
    return {best.score, grid_.column_of(best.move), boards_};
  }

 private:
  Choice choose(const Node& root) {
    const Cells playable = grid_.playable(root.all);
    const Cells wins = playable & root.own_threats;
    if (wins != 0) return {root.win_at(1), first(wins)};
    if (root.moves == 0) return {-root.win_at(2), first(playable)};
    Choice best{-root.win_at(4), first(root.moves)};
    for (Score upper = root.win_at(3); best.score < upper;) {
      // Stepping outwards from a draw takes fewer boards than bisection.
      const Score target = std::clamp(1, best.score + 1, upper);
      const Choice found = try_moves(root, target);
      if (found.score >= target)
        best = found;
      else
        upper = found.score;
    }
    return best;
  }

  /// The side to move must have a move that does not lose at once, and none that wins at once.
  Score search(const Node& node, Score target) {
    if (-node.win_at(4) >= target) return -node.win_at(4);
    Bounds known = table_.find(node.key());
    if (known.lower >= target) return known.lower;
    if (known.upper < target) return known.upper;
    const Score score = try_moves(node, target).score;
    (score >= target ? known.lower : known.upper) = score;
    table_.store(node.key(), known);
    return score;
  }

  /// Looks for a cutoff by the cheapest means first: the rules, then the table, then searches.
  Choice try_moves(const Node& node, Score target) {
    if (boards_ - reported_ >= kBoardsBetweenReports) report();
    std::array<Node, kMostColumns> children;
    std::size_t made = 0;
    for (Cells moves = node.moves; moves != 0; moves &= moves - 1) {
      ++boards_;
      const Node& child = children[made++] = play(grid_, node, first(moves));
      table_.prefetch(child.key());
      if (const Score sure = -ceiling(grid_, child); sure >= target) return {sure, first(moves)};
    }
    if (made == 1) return {-search(children[0], 1 - target), node.moves};

    // Ranking the moves gives the table's entries time to arrive.
    std::array<int, kMostColumns> promises;
    for (std::size_t i = 0; i < made; ++i) promises[i] = promise(grid_, node, children[i]);
    for (std::size_t i = 0; i < made; ++i) {
      const Score sure = -table_.find(children[i].key()).upper;
      if (sure >= target) return {sure, children[i].all ^ node.all};
    }

    Score best = -Bounds::kWidest;
    for (std::size_t tried = 0; tried < made; ++tried) {
      int* const next = std::max_element(promises.data(), promises.data() + made);
      *next = std::numeric_limits<int>::min();
      const Node& child = children[static_cast<std::size_t>(next - promises.data())];
      best = std::max(best, -search(child, 1 - target));
      if (best >= target) return {best, child.all ^ node.all};
    }
    return {best, 0};
  }

  void report() {
    throw_if_stopped();
    if (terms_.progress) terms_.progress(boards_ - reported_);
    reported_ = boards_;
  }

  Grid grid_;
  BoundsTable table_;
  const SolveTerms& terms_;
  Boards boards_ = 0;
  Boards reported_ = 0;
};

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
Solution<int> solve_small_on(const SmallBoard& board, const SolveTerms& terms) {
  thread_local Pages pages;
  return Solver(Grid(board.columns, board.rows), pages, terms).solve(board.own, board.all);
}

template Solution<int> solve_small_on<ROUNDROBIN_THIS_PATH>(const SmallBoard&, const SolveTerms&);

}  // namespace roundrobin::connect4
