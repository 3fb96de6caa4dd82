#pragma once

// The two ways to fit ratings and find their errors.

#include <concepts>
#include <functional>
#include <optional>
#include <vector>

#include "tournament/stats/likelihood.hpp"

namespace roundrobin {

/// The fillings of four sandwich estimates of variance, or what each comes to for one difference.
template <class Part>
struct Sandwich {
  /// Of the rounds about their expected scores.
  Part scatter{};
  /// The most that this could be.
  Part most{};
  /// These two count the rounds behind it.
  Part one_round{};
  Part all_rounds{};

  template <std::invocable<const Part&> Change>
  [[nodiscard]] auto map(Change change) const {
    return Sandwich<std::invoke_result_t<Change, const Part&>>{.scatter = change(scatter),
                                                               .most = change(most),
                                                               .one_round = change(one_round),
                                                               .all_rounds = change(all_rounds)};
  }
};

using Fillings = Sandwich<std::vector<Link>>;

/// Without the scatter of the rounds that all pairings shared.
Fillings fillings_of(const Likelihood& likelihood, const Strengths& strength, double shared_rounds);

struct RatingFit {
  Strengths strength;
  /// Of a's strength minus b's or, without b, minus the mean of its group.
  std::function<Sandwich<double>(PlayerId a, std::optional<PlayerId> b)> variances;
  /// How much of each strength may be due to pairing by results.
  Strengths stretch;
};

/// Exact, in time that grows with the cube of the players.
RatingFit dense_fit(const Likelihood& likelihood, const Groups& groups, const RoundScatter& shared,
                    Shrinkage shrinkage);

/// For independent games among many players. The strengths are exact, and their variances
/// simulated.
RatingFit sparse_fit(const Likelihood& likelihood, const Groups& groups);

}  // namespace roundrobin
