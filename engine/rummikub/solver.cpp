// The dynamic programme of van Rijn, Takes and Vis ("The Complexity of Rummikub Problems"), run
// depth first so that bounds can cut it short. It sweeps the numbers upwards; at each, a suit's
// tiles go into runs or are spare, and the spare ones form groups.

#include "engine/rummikub/solver.hpp"

#include <algorithm>
#include <utility>

#include "engine/rummikub/groups.hpp"
#include "engine/rummikub/sweep.hpp"

namespace roundrobin::rummikub {
namespace {

constexpr int kImpossible = Grouping::kImpossible;

/// One suit's part in a step.
struct Choice {
  std::uint64_t runs;
  int run_tiles;  // jokers included
  int jokers;
  /// Those, and the jokers that its unfinished runs are sure to need.
  int jokers_claimed;
  int spare_tiles;
  SpareIndex spare;
};

struct Choices {
  std::array<Choice, 5> items;
  std::uint8_t size = 0;
};

/// The rack without the tiles that no set could hold, whatever else is done.
Tiles usable(const Tiles& table, Tiles rack) {
  const Tiles all = table + rack;
  if (all.jokers() == kJokers) return rack;
  const TileMask have = all.without_jokers().kinds();
  const TileMask next_suit = std::rotl(have, 16);
  const TileMask far_suit = std::rotl(have, 32);
  const TileMask last_suit = std::rotl(have, 48);
  const TileMask with_one_partner =
      (have << 1) | (have << 2) | (have >> 1) | (have >> 2) | next_suit | far_suit | last_suit;
  const TileMask with_two_partners = ((have << 1) & ((have << 2) | (have >> 1))) |
                                     ((have >> 1) & (have >> 2)) |
                                     (next_suit & (far_suit | last_suit)) | (far_suit & last_suit);
  const TileMask hopeless =
      ~((all.jokers() > 0 ? with_one_partner : with_two_partners) | bit(Tile::Joker));
  rack.remove(hopeless);
  rack.remove(hopeless);
  return rack;
}

class Solver {
 public:
  Solver(const Tiles& table, const Tiles& rack, Score points)
      : rack_jokers_(rack.jokers()),
        start_{.jokers_left = table.jokers() + rack.jokers(), .points_wanted = points} {
    for (Number number = 1; number <= kHighest; ++number) {
      for (Suit suit = 0; suit < kSuits; ++suit) {
        const Tile tile = tile_of(suit, number);
        stock_[static_cast<std::size_t>(number)][static_cast<std::size_t>(suit)] = {
            .tiles = table.count(tile) + rack.count(tile), .required = table.count(tile)};
      }
    }
  }

  /// The fewest tiles left on the rack if that is below `limit`; otherwise a bound of at least it.
  int least_loss(int limit) { return least_loss(start_, limit); }

  /// The sets of the way that least_loss found.
  [[nodiscard]] Table sets() const;

  [[nodiscard]] std::uint64_t expansions() const { return expansions_; }

 private:
  /// The search of one state.
  struct Node {
    SweepState state;
    std::array<Choices, kSuits> choices;
    std::array<std::uint8_t, kSuits> chosen;
    int limit;
    Memo best;
  };

  int least_loss(const SweepState& state, int limit) {
    if (state.number > kHighest) {
      return state.points_wanted == 0 && state.jokers_left <= rack_jokers_ ? state.jokers_left
                                                                           : kImpossible;
    }
    if (const Memo& known = memo_[state.key()];
        known.is_exact || std::cmp_greater_equal(known.loss, limit))
      return known.loss;
    ++expansions_;
    Node node;  // clearing the choices would double the cost of a state
    node.state = state;
    node.limit = limit;
    node.best = {.key = state.key(), .loss = kImpossible};
    for (std::size_t suit = 0; suit < kSuits; ++suit) list_choices(state, suit, node.choices[suit]);
    combine<0>(node, {});
    memo_.store(node.best);
    return node.best.loss;
  }

  /// From the most numbered tiles in runs to the fewest, then with jokers.
  void list_choices(const SweepState& state, std::size_t suit, Choices& choices) const {
    const auto number = static_cast<std::size_t>(state.number);
    const auto [tiles, required] = stock_[number][suit];
    const int next = stock_[number + 1][suit].tiles;
    const OpenRuns open = state.runs_of(suit);
    const auto offer = [&, have = tiles, must = required](int run_tiles) {
      OpenRuns runs = open.extended(run_tiles);
      if (runs.ones > 0 && state.number > kHighest - 2) return;
      // A joker never stands for a tile that is spare: the two could change places.
      const int jokers = std::max(0, run_tiles - have);
      const int claimed = jokers + std::max(0, runs.unfinished() - next) +
                          std::max(0, runs.ones - stock_[number + 2][suit].tiles);
      if (claimed > state.jokers_left) return;
      // Complete runs that nothing could continue make no difference.
      runs.complete =
          std::min(runs.complete, next + state.jokers_left - jokers - runs.unfinished());
      const Spare spare = {.tiles = std::max(0, have - run_tiles),
                           .required = std::max(0, must - run_tiles)};
      choices.items[choices.size++] = {.runs = runs.pack() << (OpenRuns::kBits * suit),
                                       .run_tiles = run_tiles,
                                       .jokers = jokers,
                                       .jokers_claimed = claimed,
                                       .spare_tiles = spare.tiles,
                                       .spare = spare.code() * kSpareDigit[suit]};
    };
    for (int count = tiles; count >= open.unfinished(); --count) offer(count);
    for (int count = std::max(tiles + 1, open.unfinished()); count <= tiles + state.jokers_left;
         ++count)
      offer(count);
  }

  static Choice joined(const Choice& a, const Choice& b) {
    return {.runs = a.runs | b.runs,
            .run_tiles = a.run_tiles + b.run_tiles,
            .jokers = a.jokers + b.jokers,
            .jokers_claimed = a.jokers_claimed + b.jokers_claimed,
            .spare_tiles = a.spare_tiles + b.spare_tiles,
            .spare = a.spare + b.spare};
  }

  /// Tries every choice of the suits from this one on, after `sum` of those before.
  template <std::size_t kSuit>
  void combine(Node& node, const Choice& sum) {
    if constexpr (kSuit == kSuits) {
      finish_step(node, sum);
    } else {
      const Choices& choices = node.choices[kSuit];
      for (std::uint8_t index = 0; index < choices.size && node.limit > 0; ++index) {
        const Choice more = joined(sum, choices.items[index]);
        node.chosen[kSuit] = index;
        if (more.jokers_claimed <= node.state.jokers_left) combine<kSuit + 1>(node, more);
      }
    }
  }

  void finish_step(Node& node, const Choice& sum) {
    for (int jokers = 0; sum.jokers_claimed + jokers <= node.state.jokers_left; ++jokers) {
      int loss = grouping(sum, jokers).left_over;
      if (loss < node.limit) loss += least_loss(after(node.state, sum, jokers), node.limit - loss);
      if (std::cmp_greater_equal(loss, node.best.loss)) continue;
      node.best.loss = static_cast<std::uint8_t>(loss);
      if (loss >= node.limit) continue;
      node.limit = loss;
      node.best.is_exact = true;
      node.best.choices = node.chosen;
      node.best.group_jokers = static_cast<std::uint8_t>(jokers);
    }
  }

  [[nodiscard]] const Grouping& grouping(const Choice& sum, int jokers) const {
    return (*groupings_)[static_cast<std::size_t>(sum.spare)][static_cast<std::size_t>(jokers)];
  }

  [[nodiscard]] SweepState after(const SweepState& state, const Choice& sum,
                                 int group_jokers) const {
    const int placed =
        sum.run_tiles + sum.spare_tiles + group_jokers - grouping(sum, group_jokers).left_over;
    return {.runs = sum.runs,
            .number = state.number + 1,
            .jokers_left = state.jokers_left - sum.jokers - group_jokers,
            .points_wanted = std::max(0, state.points_wanted - (placed * state.number))};
  }

  /// By number, with two empty ones past the highest, then by suit.
  std::array<std::array<Spare, kSuits>, kHighest + 3> stock_{};
  int rack_jokers_;
  SweepState start_;
  const Groupings* groupings_ = &groupings();
  MemoTable memo_;
  std::uint64_t expansions_ = 0;
};

/// Adds a number to a suit's open runs, which are kept shortest first, and lays those that end.
void extend_runs(Table& open, Tile tile, const Choice& choice, Table& table) {
  const auto count = static_cast<std::size_t>(choice.run_tiles);
  for (; open.size() > count; open.pop_back()) table.push_back(open.back());
  open.insert(open.begin(), count - open.size(), Set{});
  int jokers = choice.jokers;
  for (Set& run : open) run = run.with(jokers-- > 0 ? Tile::Joker : tile);
}

Table Solver::sets() const {
  Table table;
  std::array<Table, kSuits> open;
  for (SweepState state = start_; state.number <= kHighest;) {
    const Memo& step = memo_[state.key()];
    Choice sum{};
    for (std::size_t suit = 0; suit < kSuits; ++suit) {
      Choices choices{};
      list_choices(state, suit, choices);
      const Choice& choice = choices.items[step.choices[suit]];
      extend_runs(open[suit], tile_of(static_cast<Suit>(suit), state.number), choice, table);
      sum = joined(sum, choice);
    }
    lay_groups(grouping(sum, step.group_jokers), state.number, step.group_jokers, table);
    state = after(state, sum, step.group_jokers);
  }
  for (const Table& runs : open) table.insert(table.end(), runs.begin(), runs.end());
  return table;
}

}  // namespace

Solution most_tiles(const View& view, const Tiles& rack) {
  const bool opened = view.has_opened();
  const Tiles table = opened ? tiles_on(view.table) : Tiles{};
  const Tiles candidates = usable(table, rack);
  if (candidates.empty()) return {};

  Solver solver(table, candidates, opened ? 0 : view.rules.meld);
  const int loss = solver.least_loss(candidates.size());
  if (loss >= candidates.size()) return {.expansions = solver.expansions()};
  Solution solution{
      .tiles = candidates.size() - loss, .table = solver.sets(), .expansions = solver.expansions()};
  if (!opened) solution.table.insert(solution.table.begin(), view.table.begin(), view.table.end());
  return solution;
}

}  // namespace roundrobin::rummikub
