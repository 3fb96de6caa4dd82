#include <algorithm>

#include "engine/rummikub/legality.hpp"
#include "engine/rummikub/notation.hpp"
#include "engine/rummikub/solver.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::rummikub {
namespace {

constexpr int kNoSplit = -1;

/// For every subset of a few tiles, the most points that it makes when split wholly into sets.
std::vector<Score> splits_of(const std::vector<Tile>& tiles) {
  const std::size_t subsets = std::size_t{1} << tiles.size();
  std::vector<Score> as_one_set(subsets, kNoSplit);
  std::vector<Score> best(subsets, kNoSplit);
  best[0] = 0;
  for (std::size_t subset = 1; subset < subsets; ++subset) {
    Set set;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (((subset >> i) & 1) != 0) set = set.with(tiles[i]);
    }
    if (set.size() == std::popcount(subset) && set.is_legal()) as_one_set[subset] = set.points();
    for (std::size_t part = subset; part != 0; part = (part - 1) & subset) {
      if (as_one_set[part] == kNoSplit || best[subset ^ part] == kNoSplit) continue;
      best[subset] = std::max(best[subset], as_one_set[part] + best[subset ^ part]);
    }
  }
  return best;
}

int most_by_brute_force(const View& view) {
  std::vector<Tile> tiles = view.has_opened() ? tiles_on(view.table).list() : std::vector<Tile>();
  const std::size_t required = (std::size_t{1} << tiles.size()) - 1;
  for (const Tile tile : view.rack.list()) tiles.push_back(tile);
  const std::vector<Score> points = splits_of(tiles);
  int most = 0;
  for (std::size_t subset = 0; subset < points.size(); ++subset) {
    if ((subset & required) != required ||
        points[subset] < (view.has_opened() ? 0 : view.rules.meld))
      continue;
    most = std::max(most, std::popcount(subset ^ required));
  }
  return most;
}

/// Up to ten tiles from a few neighbouring numbers, so that they interact; some already in sets.
View small_position(Random& random) {
  const auto lowest = static_cast<Number>(1 + random.below(9));
  const std::size_t suits = 1 + random.below(kSuits);
  const auto any_tile = [&] {
    if (random.below(9) == 0) return Tile::Joker;
    const auto suit = static_cast<Suit>(random.below(suits));
    return tile_of(suit, lowest + static_cast<Number>(random.below(5)));
  };
  View view{.rules = {.meld = static_cast<Score>(random.below(60))},
            .opened = {random.below(3) != 0}};
  Tiles used;
  for (int attempt = 0; attempt < 30 && used.size() < 5; ++attempt) {
    const Set set = Set{}.with(any_tile()).with(any_tile()).with(any_tile());
    if (!set.is_legal() || (used + tiles_on({set})).size() != used.size() + 3) continue;
    view.table.push_back(set);
    used = tiles_on(view.table);
  }
  for (int more = 10 - (view.has_opened() ? used.size() : 0); more > 0; --more) {
    const Tile tile = any_tile();
    if ((used + view.rack).count(tile) < 2) view.rack.add(tile);
  }
  return view;
}

void expect_most(const View& view, int tiles) {
  const Solution solution = most_tiles(view, view.rack);
  EXPECT_EQ(solution.tiles, tiles) << position_text(view) << ", meld " << view.rules.meld;
  if (solution.tiles > 0) {
    EXPECT_EQ(check_play(view, solution.table).size(), tiles) << position_text(view);
  }
}

TEST(RummikubSolver, AgreesWithBruteForce) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const View view = small_position(random);
    expect_most(view, most_by_brute_force(view));
  }
}

TEST(RummikubSolver, GetsRightWhatPublicSolversDoNot) {
  for (const auto& [position, tiles] :
       {std::pair("r1 r2 r3 ; J ; opened", 1), std::pair("r4 J r6 ; r5 ; opened", 1),
        std::pair("r1 r2 r3 J ; k9 b9 o9 ; opened", 3), std::pair("- ; k10 b10 J ; unopened", 3),
        std::pair("- ; k5 b5 o5 k5 b5 o5 ; unopened", 6),
        std::pair("- ; k8 k9 J J ; unopened", 4)}) {
    expect_most(read_position({}, position), tiles);
  }
}

TEST(RummikubSolver, HandlesFullRunsAndTheWholeBox) {
  const std::string suit = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13";
  expect_most(read_position({}, suit + " ; J J ; opened"), 2);
  View box;
  for (int copy = 0; copy < 2; ++copy)
    box.rack.add(whole_suit(0) | whole_suit(1) | whole_suit(2) | whole_suit(3) | bit(Tile::Joker));
  expect_most(box, kAllTiles);
}

/// The joker-free hands of `left` more tiles, from `next` on, that split wholly into sets.
int count_whole_hands(const Tiles& hand, int left, TileMask next) {
  if (left == 0) return most_tiles({.rules = {.meld = 0}}, hand).tiles == hand.size() ? 1 : 0;
  int count = 0;
  for (; next != 0; next &= next - 1) {
    Tiles more = hand;
    more.add(first_tile(next));
    if (hand.count(first_tile(next)) < 2) count += count_whole_hands(more, left - 1, next);
  }
  return count;
}

TEST(RummikubSolver, CountsTheWholeHandsOfVanRijnTakesAndVis) {
  const TileMask all = whole_suit(0) | whole_suit(1) | whole_suit(2) | whole_suit(3);
  EXPECT_EQ(count_whole_hands({}, 3, all), 96);
  EXPECT_EQ(count_whole_hands({}, 4, all), 53);
}

}  // namespace
}  // namespace roundrobin::rummikub
