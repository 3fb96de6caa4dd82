#include "engine/rummikub/groups.hpp"

#include <algorithm>
#include <numeric>

namespace roundrobin::rummikub {
namespace {

using Counts = std::array<std::uint8_t, kSuits>;

constexpr std::array<Spare, kSpareCodes> kSpares = {
    {{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}}};

int sum_of(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); }

/// A group has one tile of a suit and four in all, at most.
int fewest_groups(const Counts& taken, int jokers) {
  return std::max<int>(std::ranges::max(taken), (sum_of(taken) + jokers + 3) / 4);
}

/// Tries each choice of tiles for the suits from `suit` on.
void improve(const std::array<Spare, kSuits>& spares, int jokers, std::size_t suit, Grouping trial,
             Grouping& best) {
  if (suit == spares.size()) {
    const bool fills_groups =
        sum_of(trial.taken) + jokers >= 3 * fewest_groups(trial.taken, jokers);
    if (fills_groups && trial.left_over < best.left_over) best = trial;
    return;
  }
  for (int taken = spares.at(suit).tiles; taken >= spares.at(suit).required;
       --taken, ++trial.left_over) {
    trial.taken.at(suit) = static_cast<std::uint8_t>(taken);
    improve(spares, jokers, suit + 1, trial, best);
  }
}

Groupings work_out_groupings() {
  Groupings all{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    std::array<Spare, kSuits> spares{};
    std::size_t digits = index;
    for (Spare& spare : spares) {
      spare = kSpares[digits % kSpareCodes];
      digits /= kSpareCodes;
    }
    int jokers = 0;
    for (Grouping& best : all[index]) improve(spares, jokers++, 0, {.left_over = 0}, best);
  }
  return all;
}

}  // namespace

const Groupings& groupings() {
  static const Groupings all = work_out_groupings();
  return all;
}

void lay_groups(const Grouping& grouping, Number number, int jokers, Table& table) {
  // Dealing the tiles round the groups keeps their sizes level and a suit's two copies apart.
  const auto groups = static_cast<std::size_t>(fewest_groups(grouping.taken, jokers));
  if (groups == 0) return;
  const std::size_t first = table.size();
  table.resize(first + groups);
  std::size_t dealt = 0;
  const auto deal = [&](Tile tile, int copies) {
    for (; copies > 0; --copies) {
      Set& group = table[first + (dealt++ % groups)];
      group = group.with(tile);
    }
  };
  Suit suit = 0;
  for (const int copies : grouping.taken) deal(tile_of(suit++, number), copies);
  deal(Tile::Joker, jokers);
}

}  // namespace roundrobin::rummikub
