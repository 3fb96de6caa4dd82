#pragma once

#include <optional>
#include <vector>

#include "engine/core/random.hpp"
#include "tournament/schedule/staged.hpp"

namespace roundrobin {

/// Pairs off a field again and again, and has no two meet twice until all have met. Taking
/// the nearest new opponents is not enough for that, as it may leave, say, two groups of three.
class NewPairs {
 public:
  /// An odd field gets one more player, whose opponent has the bye.
  NewPairs(std::size_t players, Random random)
      : players_(players + (players % 2)), random_(random) {
    begin_again();
  }

  /// From the front, each gets the first opponent after it that leaves a way to pair the rest, now
  /// and in all later stages. Before that, the bye goes to the last who can have it.
  std::vector<Pair> next(const std::vector<PlayerId>& order);

 private:
  /// By player, those that it has yet to meet.
  using Unmet = std::vector<std::vector<PlayerId>>;
  using Matching = std::vector<Pair>;

  void begin_again();
  /// Completes `pairs`, trying the nearest opponents first.
  bool search(const std::vector<PlayerId>& waiting, Matching& pairs);
  bool search_after(Pair pair, const std::vector<PlayerId>& waiting, Matching& pairs);
  bool leaves_a_way(const Matching& pairs);
  bool find_reserve(const Unmet& left, int tries);
  std::optional<Matching> any_matching(const Unmet& unmet);

  std::size_t players_;
  Random random_;
  Unmet unmet_;
  /// One way to pair all the stages that are left, if one is known.
  std::vector<Matching> reserve_;
  /// What the search for this stage may still spend.
  std::size_t steps_ = 0;
};

}  // namespace roundrobin
