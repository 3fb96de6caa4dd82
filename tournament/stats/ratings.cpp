#include "tournament/stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <tuple>

#include "tournament/stats/rating_fit.hpp"

namespace roundrobin {
namespace {

/// The fit works in log-odds.
constexpr Elo kEloPerLogit = 400 / std::numbers::ln10;

/// The sandwich estimate of an error, clustered by round, and held up in small samples by the same
/// prior as a pair's interval.
Elo margin_of(const Sandwich<double>& variances, bool is_clustered) {
  const auto& [scatter, most, one_round, all_rounds] = variances;
  const double rounds = std::max(2.0, all_rounds / one_round);
  const double variance =
      most * rounds / (rounds - 1) * dispersion(std::max(0.0, scatter), most, one_round);
  // How pairings move together is known only from the rounds, so few of them call for Student's t,
  // here to first order, on their degrees of freedom and the prior's two.
  const double widening = is_clustered ? (1 + (kZ95 * kZ95)) / (4 * (rounds + 1)) : 0;
  return kZ95 * (1 + widening) * kEloPerLogit * std::sqrt(variance);
}

/// Equal players must tie exactly, whatever the rounding in the fit.
Elo settle(double logits) { return (std::round(logits * kEloPerLogit * 1e4) / 1e4) + 0.0; }

}  // namespace

Fillings fillings_of(const Likelihood& likelihood, const Strengths& strength,
                     double shared_rounds) {
  Fillings fillings;
  for (const Evidence& each : likelihood.evidence()) {
    if (each.sample == nullptr) continue;
    const Sample& sample = *each.sample;
    const double expected = each.expected(strength);
    const double size = sample.games() / sample.rounds();
    const double unshared = std::max(0.0, sample.fresh_rounds() - shared_rounds) / sample.rounds();
    const auto link = [&](double weight) {
      return Link{.a = each.a, .b = each.b, .weight = weight};
    };
    fillings.scatter.push_back(link(std::max(0.0, unshared * sample.scatter(expected))));
    fillings.most.push_back(link(each.games * size * expected * (1 - expected)));
    fillings.one_round.push_back(link(size * size));
    fillings.all_rounds.push_back(link(sample.fresh_rounds() * size * size));
  }
  return fillings;
}

Ratings fit_ratings(std::size_t players, const std::vector<Meeting>& meetings,
                    const RoundScatter& shared, std::optional<PlayerId> anchor, Shrinkage shrinkage,
                    Exactness exactness) {
  const Groups groups = find_groups(players, meetings, anchor);
  const Likelihood likelihood(meetings, groups, shrinkage);
  const bool is_sparse = players > kMostFittedExactly && exactness == Exactness::WhileQuick &&
                         shared.rounds() == 0 && shrinkage == Shrinkage::Off;
  const RatingFit fit =
      is_sparse ? sparse_fit(likelihood, groups) : dense_fit(likelihood, groups, shared, shrinkage);
  const Strengths& strength = fit.strength;
  const auto margin = [&](PlayerId a, std::optional<PlayerId> b) {
    if (a == b) return 0.0;
    return margin_of(fit.variances(a, b), shared.rounds() > 0) +
           (kEloPerLogit * std::abs(fit.stretch[a] - (b ? fit.stretch[*b] : 0)));
  };
  std::vector<std::size_t> group_sizes(players);
  for (const std::size_t group : groups.group) ++group_sizes[group];

  Ratings ratings;
  for (PlayerId player = 0; player < players; ++player) {
    const std::size_t group = groups.group[player];
    const auto origin = anchor && groups.group[*anchor] == group ? anchor : std::nullopt;
    Rating rating{.elo = settle(strength[player] - (origin ? strength[*origin] : 0)),
                  .bound = groups.bound[player],
                  .group = group};
    if (group_sizes[group] > 1) rating.margin = margin(player, origin);
    ratings.players.push_back(rating);
  }

  ratings.order.resize(players);
  std::iota(ratings.order.begin(), ratings.order.end(), 0);
  std::ranges::sort(ratings.order, {}, [&](PlayerId player) {
    return std::tuple(!ratings.players[player].margin, groups.group[player],
                      -ratings.players[player].elo, player);
  });
  for (std::size_t place = 1; place < players; ++place) {
    const PlayerId above = ratings.order[place - 1];
    const PlayerId below = ratings.order[place];
    if (groups.group[above] != groups.group[below]) continue;
    ratings.gaps.push_back({.above = above,
                            .below = below,
                            .lead = ratings.players[above].elo - ratings.players[below].elo,
                            .margin = margin(above, below)});
  }
  return ratings;
}

}  // namespace roundrobin
