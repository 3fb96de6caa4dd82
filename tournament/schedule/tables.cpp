#include "tournament/schedule/tables.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace roundrobin {
namespace {

/// Up to this many tables, all are played.
constexpr std::size_t kFewTables = 500;

/// How often two players meet in a sample; the least that works for every field and table size.
constexpr std::int64_t kMeetings = 12;

/// Every choice of players for the seats, in lexicographic order.
std::vector<Seating> all_tables(std::size_t players, Seat seats) {
  std::vector<Seating> tables(1);
  for (Seat seat = 0; seat < seats; ++seat) {
    for (Seating table : std::exchange(tables, {})) {
      PlayerId& player = table.at(seat);
      for (player = seat == 0 ? 0 : table.at(seat - 1) + 1; player < players; ++player)
        tables.push_back(table);
    }
  }
  return tables;
}

/// A cyclic difference family. With the players in a ring, its tables together span every distance
/// kMeetings times, so that turning them all round the ring brings each pair together that often.
class DifferenceFamily {
 public:
  /// Climbs from any tables, by moving one player at a time and keeping what is no worse.
  DifferenceFamily(std::size_t players, Seat seats, std::size_t size, Random& random)
      : players_(players),
        seats_(seats),
        tables_(size, {0, 1, 2, 3}),
        surplus_(players, -kMeetings),
        error_(kMeetings * kMeetings * static_cast<std::int64_t>(players - 1)) {
    for (const Seating& table : tables_) count(table, 1);
    while (error_ != 0) {
      Seating& table = tables_[random.below(size)];
      Seating moved = table;
      // Aim for a distance that is short, from someone at the table.
      std::size_t distance = random.below(players);
      while (distance == 0 || surplus_[distance] >= 0) distance = (distance + 1) % players;
      if (random.below(2) == 0) distance = random.below(players);
      const auto newcomer =
          static_cast<PlayerId>((table[random.below(seats)] + distance) % players);
      if (std::count(moved.begin(), moved.begin() + static_cast<std::ptrdiff_t>(seats), newcomer) >
          0)
        continue;
      moved[random.below(seats)] = newcomer;
      const std::int64_t before = error_;
      exchange(table, moved);
      // A rare step back gets out of dead ends.
      if (error_ > before && (error_ > before + 4 || random.below(8 * players) != 0))
        exchange(table, moved);
    }
  }

  [[nodiscard]] const std::vector<Seating>& tables() const { return tables_; }

 private:
  void exchange(Seating& table, Seating& other) {
    count(table, -1);
    std::swap(table, other);
    count(table, 1);
  }

  void count(const Seating& table, std::int64_t change) {
    for (Seat a = 0; a < seats_; ++a) {
      for (Seat b = 0; b < seats_; ++b) {
        if (a == b) continue;
        std::int64_t& surplus = surplus_[(players_ + table[a] - table[b]) % players_];
        error_ += change * ((2 * surplus) + change);
        surplus += change;
      }
    }
  }

  std::size_t players_;
  Seat seats_;
  std::vector<Seating> tables_;
  std::vector<std::int64_t> surplus_;  // by distance
  std::int64_t error_;                 // the sum of their squares
};

std::vector<Seating> balanced_tables(std::size_t players, Seat seats, Random& random) {
  std::size_t possible = 1;
  for (Seat seat = 0; seat < seats; ++seat) possible = possible * (players - seat) / (seat + 1);
  const std::size_t family_size =
      seats > 2 ? kMeetings * (players - 1) / (seats * (seats - 1)) : possible;

  if (possible <= std::max(kFewTables, family_size * players)) return all_tables(players, seats);

  std::vector<Seating> tables;
  const DifferenceFamily family(players, seats, family_size, random);
  for (Seating table : family.tables()) {
    for (std::size_t turn = 0; turn < players; ++turn) {
      for (PlayerId& player : table) player = static_cast<PlayerId>((player + 1) % players);
      tables.push_back(table);
    }
  }
  return tables;
}

std::vector<Seating> tables_with(PlayerId chosen, std::size_t players, Seat seats, Random random) {
  std::vector<Seating> tables = balanced_tables(players - 1, seats - 1, random);
  for (Seating& table : tables) {
    for (PlayerId& player : table) player += player >= chosen ? 1 : 0;
    table[seats - 1] = chosen;
    if (seats == 2 && table[0] > table[1]) std::swap(table[0], table[1]);
  }
  return tables;
}

}  // namespace

std::vector<Seating> choose_tables(std::size_t players, Seat seats,
                                   const std::vector<PlayerId>& gauntlet, Random random) {
  if (gauntlet.size() == 1) return tables_with(gauntlet[0], players, seats, random);
  std::vector<Seating> tables = balanced_tables(players, seats, random);
  if (gauntlet.empty()) return tables;
  std::erase_if(tables, [&](const Seating& table) {
    return std::ranges::none_of(std::span(table).first(seats), [&](PlayerId player) {
      return std::ranges::binary_search(gauntlet, player);
    });
  });
  return tables;
}

}  // namespace roundrobin
