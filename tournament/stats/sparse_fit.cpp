#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/core/random.hpp"
#include "tournament/stats/rating_fit.hpp"

namespace roundrobin {
namespace {

template <int Lanes>
void centre(PlayerRows<Lanes>& values, const Groups& groups) {
  PlayerRows<Lanes> sums = PlayerRows<Lanes>::Zero(values.rows(), Lanes);
  std::vector<double> sizes(groups.group.size());
  const auto group_of = [&](PlayerId id) { return static_cast<Eigen::Index>(groups.group[id]); };
  for (PlayerId id = 0; id < sizes.size(); ++id) {
    sums.row(group_of(id)) += values.row(id);
    ++sizes[groups.group[id]];
  }
  for (PlayerId id = 0; id < sizes.size(); ++id)
    values.row(id) -= sums.row(group_of(id)) / sizes[groups.group[id]];
}

using Ends = std::pair<PlayerId, PlayerId>;

Ends ends_of(const Link& link) { return std::minmax(link.a, link.b); }

/// The last bits of a weight differ between systems' libraries, and must not steer a random choice.
std::vector<Link> coarsened(std::vector<Link> links) {
  for (Link& link : links) link.weight = static_cast<float>(link.weight);
  return links;
}

/// By player: the weight of all its links.
std::vector<double> totals_of(const std::vector<Link>& links, std::size_t players) {
  std::vector<double> totals(players);
  for (const auto& [a, b, weight] : links) {
    totals[a] += weight;
    totals[b] += weight;
  }
  return totals;
}

/// Gives every pair luck of the variance that its link has, many times over, and sees how far the
/// strengths move.
class LuckTrials {
 public:
  LuckTrials(const Laplacian& information, std::vector<double> stiffness, const Groups& groups,
             std::vector<Link> filling)
      : filling_(std::move(filling)),
        stiffness_(std::move(stiffness)),
        own_variance_(totals_of(filling_, stiffness_.size())),
        luck_(std::ssize(stiffness_), affordable_trials(stiffness_.size(), filling_.size())),
        moves_(luck_.rows(), luck_.cols()) {
    Random random(0);  // the same luck for every filling, so that their ratios are steady
    for (Eigen::Index first = 0; first < luck_.cols(); first += kLanes) {
      const PlayerRows<kLanes> luck = draw_luck(random);
      PlayerRows<kLanes> moves = information.solve(luck, kTolerance);
      centre(moves, groups);
      luck_.middleCols<kLanes>(first) = luck;
      moves_.middleCols<kLanes>(first) = moves;
    }
  }

  /// Most of a move follows the players' own luck, whose variance is known exactly. So the trials
  /// have only to find how closely it follows, and how large the rest is. `link` is the place of
  /// that between the two, if they met.
  [[nodiscard]] double variance(PlayerId a, std::optional<PlayerId> b,
                                std::optional<std::size_t> link) const {
    Trials moves = moves_.row(a);
    Trials own = luck_.row(a) / stiffness_[a];
    double known = own_variance_[a] / stiffness_[a] / stiffness_[a];
    if (b) {
      moves -= moves_.row(*b);
      own -= luck_.row(*b) / stiffness_[*b];
      known += own_variance_[*b] / stiffness_[*b] / stiffness_[*b];
      if (link) known += 2 * filling_[*link].weight / stiffness_[a] / stiffness_[*b];
    }
    const double slope = known > 0 ? sum_of(moves * own) / sum_of(own * own) : 0;
    const double rest = sum_of((moves - (slope * own)).square());
    return (slope * slope * known) + (rest / static_cast<double>(moves.size() - 1));
  }

 private:
  static constexpr int kLanes = Laplacian::kLanes;
  /// What then remains is well below what chance leaves.
  static constexpr double kTolerance = 0.03;

  using Trials = Eigen::Array<double, 1, Eigen::Dynamic>;

  /// Each takes time for every pair, and memory for every player.
  static Eigen::Index affordable_trials(std::size_t players, std::size_t pairs) {
    const std::size_t trials = std::min(1'500'000 / players, 16'000'000 / (pairs + 1));
    return static_cast<Eigen::Index>(std::clamp<std::size_t>(trials, 128, 1024)) / kLanes * kLanes;
  }

  static double sum_of(const Trials& terms) {
    return std::accumulate(terms.begin(), terms.end(), 0.0);
  }

  /// Each pair's is one standard deviation, for one side or the other.
  PlayerRows<kLanes> draw_luck(Random& random) const {
    static const PlayerRows<kLanes> tosses = PlayerRows<kLanes>::NullaryExpr(
        1 << kLanes, kLanes, [](Eigen::Index coins, Eigen::Index lane) {
          return ((coins >> lane) & 1) == 0 ? 1.0 : -1.0;
        });
    PlayerRows<kLanes> luck = PlayerRows<kLanes>::Zero(luck_.rows(), kLanes);
    for (const auto& [a, b, weight] : filling_) {
      const Eigen::Array<double, 1, kLanes> gain =
          std::sqrt(weight) * tosses.row(static_cast<Eigen::Index>(random.below(1 << kLanes)));
      luck.row(a) += gain;
      luck.row(b) -= gain;
    }
    return luck;
  }

  std::vector<Link> filling_;
  /// By player: the weight of all its links in the curvature, and in the filling.
  std::vector<double> stiffness_;
  std::vector<double> own_variance_;
  PlayerRows<Eigen::Dynamic> luck_;
  PlayerRows<Eigen::Dynamic> moves_;
};

Strengths sparse_maximum(const Likelihood& likelihood, const Groups& groups) {
  const std::size_t players = groups.group.size();
  Strengths made_at = Strengths::Zero(std::ssize(groups.group));
  Laplacian information(players, likelihood.curvature(made_at));
  return likelihood.maximum([&](const Strengths& at, const Strengths& gradient) -> Strengths {
    if ((at - made_at).lpNorm<Eigen::Infinity>() < 1) {
      information.reweigh(likelihood.curvature(at));
    } else {
      made_at = at;
      information = Laplacian(players, likelihood.curvature(at));
    }
    PlayerRows<1> sums = gradient.array();
    centre(sums, groups);
    // The nearer the maximum, the more a precise step is worth.
    PlayerRows<1> step = information.solve(sums, std::clamp(gradient.norm(), 1e-4, 1e-2));
    centre(step, groups);
    return step.matrix();
  });
}

}  // namespace

RatingFit sparse_fit(const Likelihood& likelihood, const Groups& groups) {
  const std::size_t players = groups.group.size();
  const Strengths strength = sparse_maximum(likelihood, groups);
  const std::vector<Link> curvature = coarsened(likelihood.curvature(strength));
  const Laplacian information(players, curvature);
  auto trials = fillings_of(likelihood, strength, 0).map([&](const std::vector<Link>& filling) {
    return LuckTrials(information, totals_of(curvature, players), groups, coarsened(filling));
  });

  std::vector<std::pair<Ends, std::size_t>> places;
  places.reserve(curvature.size());
  for (const Link& link : curvature) places.emplace_back(ends_of(link), places.size());
  std::ranges::sort(places);
  auto variances = [all = std::move(trials), met = std::move(places)](PlayerId a,
                                                                      std::optional<PlayerId> b) {
    const Ends ends = ends_of({.a = a, .b = b.value_or(a)});
    const auto found =
        std::ranges::lower_bound(met, ends, {}, [](const auto& each) { return each.first; });
    std::optional<std::size_t> link;
    if (found != met.end() && found->first == ends) link = found->second;
    return all.map([&](const LuckTrials& each) { return each.variance(a, b, link); });
  };
  return {.strength = strength,
          .variances = std::move(variances),
          .stretch = Strengths::Zero(strength.size())};
}

}  // namespace roundrobin
