#include "strategies/rummikub/repair.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <map>
#include <unordered_set>

namespace roundrobin::rummikub {
namespace {

constexpr std::size_t kNoSet = std::numeric_limits<std::size_t>::max();

/// One step: up to two sets are taken up, and up to three laid. Unused ones are empty.
struct Edit {
  std::array<std::size_t, 2> taken_up = {kNoSet, kNoSet};
  std::array<Set, 3> laid{};
};

/// A table that has been expanded. One still in the queue is only its parent and an edit, since
/// most are never looked at again.
struct Node {
  Table table;
  int steps;
};

struct Queued {
  const Node* parent;
  Edit edit;
};

Table edited(const Table& table, const Edit& edit) {
  Table result;
  result.reserve(table.size() + edit.laid.size());
  for (std::size_t place = 0; place < table.size(); ++place) {
    if (place != edit.taken_up[0] && place != edit.taken_up[1]) result.push_back(table[place]);
  }
  std::ranges::copy_if(edit.laid, std::back_inserter(result),
                       [](const Set& set) { return set != Set{}; });
  return result;
}

/// Legal, or two tiles that could lie side by side in a legal set.
bool is_promising(const Set& set) {
  if (set.size() != 2) return set.is_legal();
  return set.jokers > 0 || (set.numbered & (set.numbered >> 1)) != 0 ||
         set.with(Tile::Joker).is_group();
}

std::optional<Set> united(const Set& a, const Set& b) {
  const Set both = {.numbered = a.numbered | b.numbered, .jokers = a.jokers + b.jokers};
  return (a.numbered & b.numbered) == 0 && is_promising(both) ? std::optional(both) : std::nullopt;
}

/// The tiles that could join a set of one or two.
TileMask wanted_by(const Set& set) {
  TileMask wanted = bit(Tile::Joker);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    for (TileMask rest = whole_suit(suit); rest != 0; rest &= rest - 1) {
      const Tile tile = first_tile(rest);
      const TileMask near =
          all_suits(number_of(tile)) | ((bit(tile) >> 1) * 0xf) | (bit(tile) >> 2);
      if ((set.numbered & ~near) == 0 && united(set, Set{}.with(tile))) wanted |= bit(tile);
    }
  }
  return wanted;
}

class RepairSearch {
 public:
  RepairSearch(const View& view, const Tiles& rack, Queue queue)
      : view_(view), rack_(rack), queue_(queue) {
    // A first play may not touch the table.
    nodes_.push_back({.table = view.has_opened() ? view.table : Table{}, .steps = 0});
    laid_before_ = tiles_on(nodes_.back().table);
  }

  Found run(Boards budget) {
    expand();
    while (found_.expansions < budget && !waiting_.empty() && !is_out_) {
      throw_if_stopped();
      const auto first = waiting_.begin();
      const auto [parent, edit] = first->second.front();
      first->second.pop_front();
      if (first->second.empty()) waiting_.erase(first);
      nodes_.push_back({.table = edited(parent->table, edit), .steps = parent->steps + 1});
      expand();
    }
    return std::move(found_);
  }

 private:
  /// A sum over sets, so that an edit's effect is known without making its table.
  struct Digest {
    std::uint64_t hash = 0;
    int illegal = 0;

    void count(const Set& set, int sign) {
      if (set == Set{}) return;
      hash += static_cast<std::uint64_t>(sign) *
              Random(set.numbered).fork(static_cast<std::uint64_t>(set.jokers)).next();
      if (!set.is_legal()) illegal += sign;
    }
  };

  [[nodiscard]] const Table& table() const { return nodes_.back().table; }

  /// Offers every step from the newest node.
  void expand() {
    ++found_.expansions;
    digest_ = {};
    std::size_t shortest = kNoSet;
    for (std::size_t place = 0; place < table().size(); ++place) {
      digest_.count(table()[place], 1);
      if (table()[place].is_legal()) continue;
      if (shortest == kNoSet || table()[place].size() < table()[shortest].size()) shortest = place;
    }
    const TileMask on_rack = (rack_ - (tiles_on(table()) - laid_before_)).kinds();
    if (shortest != kNoSet) {
      repair(shortest, on_rack);
      return;
    }
    for (TileMask rest = on_rack; rest != 0; rest &= rest - 1)
      offer({.laid = {Set{}.with(first_tile(rest))}});
  }

  void repair(std::size_t broken, TileMask on_rack) {
    const Set set = table()[broken];
    const TileMask wanted = wanted_by(set);
    for (TileMask rest = on_rack & wanted; rest != 0; rest &= rest - 1) {
      offer({.taken_up = {broken, kNoSet}, .laid = {set.with(first_tile(rest))}});
    }
    for (std::size_t place = 0; place < table().size(); ++place) {
      if (place == broken) continue;
      const Set& other = table()[place];
      if (const auto both = united(set, other))
        offer({.taken_up = {broken, place}, .laid = {*both}});
      if ((other.numbered & wanted) != 0 || other.jokers > 0) borrow(broken, place, wanted);
    }
    if (set.size() == 2) {
      const std::vector<Tile> tiles = set.list();
      offer({.taken_up = {broken, kNoSet}, .laid = {Set{}.with(tiles[0]), Set{}.with(tiles[1])}});
    }
  }

  /// Moves each wanted tile of one set to the broken one. A run falls apart where it was.
  void borrow(std::size_t broken, std::size_t lender, TileMask wanted) {
    const std::vector<Tile> tiles = table()[lender].list();
    const bool stays_whole = table()[lender].is_group();
    for (std::size_t taken = 0; taken < tiles.size(); ++taken) {
      if ((wanted & bit(tiles[taken])) == 0) continue;
      Edit edit{.taken_up = {broken, lender}, .laid = {table()[broken].with(tiles[taken])}};
      for (std::size_t i = 0; i < tiles.size(); ++i) {
        Set& piece = edit.laid[i < taken || stays_whole ? 1 : 2];
        if (i != taken) piece = piece.with(tiles[i]);
      }
      offer(edit);
    }
  }

  void offer(const Edit& edit) {
    Digest digest = digest_;
    for (const std::size_t place : edit.taken_up) {
      if (place != kNoSet) digest.count(table()[place], -1);
    }
    for (const Set& set : edit.laid) digest.count(set, 1);
    if (!seen_.insert(digest.hash).second) return;
    if (digest.illegal == 0) note_play(edited(table(), edit));
    // A step fixes two sets at most, so half the illegal ones never overestimates. Costs are
    // doubled.
    const int cost = queue_ == Queue::AStar ? (2 * (nodes_.back().steps + 1)) + digest.illegal : 0;
    waiting_[cost].push_back({.parent = &nodes_.back(), .edit = edit});
  }

  void note_play(Table sets) {
    const Tiles placed = tiles_on(sets) - laid_before_;
    if (!view_.has_opened()) {
      if (points_on(sets) < view_.rules.meld) return;
      sets.insert(sets.begin(), view_.table.begin(), view_.table.end());
    }
    is_out_ |= placed == rack_;
    found_.plays.push_back({.table = std::move(sets), .placed = placed});
  }

  const View& view_;
  Tiles rack_;
  Queue queue_;
  Tiles laid_before_;
  std::deque<Node> nodes_;
  Digest digest_;
  /// By cost, and first in, first out within a cost.
  std::map<int, std::deque<Queued>> waiting_;
  std::unordered_set<std::uint64_t> seen_;
  Found found_;
  bool is_out_ = false;
};

}  // namespace

Found repair_search(const View& view, const Tiles& rack, Queue queue, Boards budget) {
  return RepairSearch(view, rack, queue).run(budget);
}

}  // namespace roundrobin::rummikub
