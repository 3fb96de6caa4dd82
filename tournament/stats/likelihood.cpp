#include "tournament/stats/likelihood.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace roundrobin {
namespace {

/// One virtual draw between two tiers, spread over their games, gives the likelihood a maximum.
std::vector<Evidence> weigh(const std::vector<Meeting>& meetings, const Groups& groups) {
  std::vector<Evidence> evidence;
  std::map<std::pair<PlayerId, PlayerId>, double> games_between_tiers;
  const auto tiers = [&](const Evidence& each) -> std::pair<PlayerId, PlayerId> {
    return std::minmax(groups.tier[each.a], groups.tier[each.b]);
  };
  for (const auto& [a, b, sample] : meetings) {
    if (sample.games() == 0) continue;
    const double games = sample.games() * sample.fresh_rounds() / sample.rounds();
    evidence.push_back(
        {.a = a, .b = b, .sample = &sample, .games = games, .points = games * sample.score()});
    games_between_tiers[tiers(evidence.back())] += games;
  }
  for (Evidence& each : evidence) {
    if (groups.tier[each.a] == groups.tier[each.b]) continue;
    const double share = each.games / games_between_tiers[tiers(each)];
    each.games += share;
    each.points += share / 2;
  }
  return evidence;
}

/// One virtual draw for each player, spread over the rest of its group.
void add_shrinkage(const Groups& groups, std::vector<Evidence>& evidence) {
  for (PlayerId a = 0; a < groups.group.size(); ++a) {
    const auto rivals = static_cast<double>(std::ranges::count(groups.group, groups.group[a]) - 1);
    for (PlayerId b = 0; b < a; ++b) {
      if (groups.group[a] == groups.group[b])
        evidence.push_back(
            {.a = a, .b = b, .sample = nullptr, .games = 1 / rivals, .points = 0.5 / rivals});
    }
  }
}

}  // namespace

Likelihood::Likelihood(const std::vector<Meeting>& meetings, const Groups& groups,
                       Shrinkage shrinkage)
    : evidence_(weigh(meetings, groups)), players_(std::ssize(groups.group)) {
  if (shrinkage == Shrinkage::On) add_shrinkage(groups, evidence_);
}

Strengths Likelihood::maximum(const NewtonStep& solve) const {
  Strengths strength = Strengths::Zero(players_);
  for (int iteration = 0; iteration < 200; ++iteration) {
    Strengths step = solve(strength, gradient(strength));
    if (step.norm() < 1e-10) break;
    const double before = step.norm() > 1e-3 ? value(strength) : 0;
    while (step.norm() > 1e-3 && !(value(strength + step) >= before)) step /= 2;
    strength += step;
  }
  return strength;
}

std::vector<Link> Likelihood::curvature(const Strengths& strength) const {
  std::vector<Link> links;
  links.reserve(evidence_.size());
  for (const Evidence& each : evidence_) {
    const double expected = each.expected(strength);
    links.push_back({.a = each.a, .b = each.b, .weight = each.games * expected * (1 - expected)});
  }
  return links;
}

double Likelihood::value(const Strengths& strength) const {
  double sum = 0;
  for (const Evidence& each : evidence_) {
    const double lead = strength[each.a] - strength[each.b];
    // Written so that no lead overflows.
    const double upsets = lead > 0 ? each.games - each.points : each.points;
    sum -= (each.games * std::log1p(std::exp(-std::abs(lead)))) + (upsets * std::abs(lead));
  }
  return sum;
}

Strengths Likelihood::gradient(const Strengths& strength) const {
  Strengths surplus = Strengths::Zero(players_);
  for (const Evidence& each : evidence_) {
    const double extra = each.points - (each.games * each.expected(strength));
    surplus[each.a] += extra;
    surplus[each.b] -= extra;
  }
  return surplus;
}

}  // namespace roundrobin
