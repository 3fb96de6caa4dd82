#include "tournament/stats/ratings.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace roundrobin {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// The fit works in log-odds.
constexpr Elo kEloPerLogit = 400 / std::numbers::ln10;

/// A meeting as the fit weighs it: without its repeated rounds, and with its virtual draw.
struct Evidence {
  PlayerId a;
  PlayerId b;
  /// Null for a share of a virtual draw alone.
  const Sample* sample;
  double games;
  double points;

  [[nodiscard]] double expected(const Vector& strength) const {
    return 1 / (1 + std::exp(strength[b] - strength[a]));
  }

  void add_to(Matrix& laplacian, double weight) const {
    laplacian(a, a) += weight;
    laplacian(b, b) += weight;
    laplacian(a, b) -= weight;
    laplacian(b, a) -= weight;
  }
};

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

class Likelihood {
 public:
  Likelihood(const std::vector<Meeting>& meetings, const Groups& groups, Shrinkage shrinkage)
      : evidence_(weigh(meetings, groups)),
        players_(std::ssize(groups.group)),
        centring_(players_, players_) {
    if (shrinkage == Shrinkage::On) add_shrinkage(groups, evidence_);
    for (PlayerId a = 0; a < groups.group.size(); ++a) {
      for (PlayerId b = 0; b < groups.group.size(); ++b)
        centring_(a, b) = groups.group[a] == groups.group[b] ? 1 : 0;
    }
  }

  /// Newton's method, with the step halved while it overshoots.
  [[nodiscard]] Vector maximum() const {
    Vector strength = Vector::Zero(players_);
    for (int iteration = 0; iteration < 200; ++iteration) {
      Vector step = information(strength).solve(gradient(strength));
      if (step.norm() < 1e-10) break;
      const double before = value(strength);
      while (step.norm() > 1e-3 && !(value(strength + step) >= before)) step /= 2;
      strength += step;
    }
    return strength;
  }

  /// Centring removes the one freedom that each group has: to move as a whole.
  [[nodiscard]] Eigen::LLT<Matrix> information(const Vector& strength) const {
    return Eigen::LLT<Matrix>(curvature(strength, centring_));
  }

  [[nodiscard]] Matrix curvature(const Vector& strength, Matrix sum) const {
    for (const Evidence& each : evidence_) {
      const double expected = each.expected(strength);
      each.add_to(sum, each.games * expected * (1 - expected));
    }
    return sum;
  }

  [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }

 private:
  [[nodiscard]] double value(const Vector& strength) const {
    double sum = 0;
    for (const Evidence& each : evidence_) {
      const double lead = strength[each.a] - strength[each.b];
      sum -= (each.points * std::log1p(std::exp(-lead))) +
             ((each.games - each.points) * std::log1p(std::exp(lead)));
    }
    return sum;
  }

  [[nodiscard]] Vector gradient(const Vector& strength) const {
    Vector surplus = Vector::Zero(players_);
    for (const Evidence& each : evidence_) {
      const double extra = each.points - (each.games * each.expected(strength));
      surplus[each.a] += extra;
      surplus[each.b] -= extra;
    }
    return surplus;
  }

  std::vector<Evidence> evidence_;
  Eigen::Index players_;
  Matrix centring_;
};

/// The sandwich estimate of the ratings' errors, clustered by round, and held up in small samples
/// by the same prior as a pair's interval.
class Errors {
 public:
  Errors(const Likelihood& likelihood, const Vector& strength, const RoundScatter& shared)
      : is_clustered_(shared.rounds() > 0) {
    const Eigen::Index players = strength.size();
    scatter_ = most_ = one_round_ = all_rounds_ = Matrix::Zero(players, players);
    for (PlayerId a = 0; std::cmp_less(a, players); ++a) {
      for (PlayerId b = 0; std::cmp_less(b, players); ++b) scatter_(a, b) = shared.between(a, b);
    }
    for (const Evidence& each : likelihood.evidence()) {
      if (each.sample == nullptr) continue;
      const Sample& sample = *each.sample;
      const double expected = each.expected(strength);
      const double size = sample.games() / sample.rounds();
      const double unshared =
          std::max(0.0, sample.fresh_rounds() - shared.rounds()) / sample.rounds();
      each.add_to(scatter_, unshared * sample.scatter(expected));
      each.add_to(most_, each.games * size * expected * (1 - expected));
      each.add_to(one_round_, size * size);
      each.add_to(all_rounds_, sample.fresh_rounds() * size * size);
    }
    const Eigen::LLT<Matrix> information = likelihood.information(strength);
    for (Matrix* filling : {&scatter_, &most_, &one_round_, &all_rounds_}) {
      const Matrix half = information.solve(*filling).transpose();
      *filling = information.solve(half);
    }
  }

  /// Of a's rating minus b's or, without b, minus the mean of its group.
  [[nodiscard]] Elo margin(PlayerId a, std::optional<PlayerId> b) const {
    if (a == b) return 0;
    const auto of = [&](const Matrix& m) {
      return b ? m(a, a) + m(*b, *b) - (2 * m(a, *b)) : m(a, a);
    };
    const double rounds = std::max(2.0, of(all_rounds_) / of(one_round_));
    const double variance = of(most_) * rounds / (rounds - 1) *
                            dispersion(std::max(0.0, of(scatter_)), of(most_), of(one_round_));
    // How pairings move together is known only from the rounds, so few of them call for Student's
    // t, here to first order, on their degrees of freedom and the prior's two.
    const double widening = is_clustered_ ? (1 + (kZ95 * kZ95)) / (4 * (rounds + 1)) : 0;
    return kZ95 * (1 + widening) * kEloPerLogit * std::sqrt(variance);
  }

 private:
  bool is_clustered_;
  Matrix scatter_;
  Matrix most_;
  Matrix one_round_;
  Matrix all_rounds_;
};

/// Pairing by results stretches a fit, most of all among near equals. Bayes's rule is blind to how
/// the games were chosen, so this is how far each rating moves under a normal prior, of whichever
/// spread best explains the games.
Vector stretch_of(const Likelihood& likelihood, const Vector& strength) {
  constexpr int kSpreads = 16;
  const Matrix curvature =
      likelihood.curvature(strength, Matrix::Zero(strength.size(), strength.size()));
  const Vector pull = curvature * strength;
  double most_likely = -std::numeric_limits<double>::infinity();
  Vector stretch;
  for (int step = 0; step < kSpreads; ++step) {
    const double variance = std::ldexp(1.0, step - 10);  // from 5 Elo to 1,000, squared
    const Eigen::LLT<Matrix> posterior((variance * curvature) +
                                       Matrix::Identity(strength.size(), strength.size()));
    const Vector moved = posterior.solve(strength);
    const double fit =
        -posterior.matrixLLT().diagonal().array().log().sum() - (pull.dot(moved) / 2);
    if (fit <= most_likely) continue;
    most_likely = fit;
    stretch = moved;
  }
  return stretch;
}

/// Equal players must tie exactly, whatever the rounding in the fit.
Elo settle(double logits) { return (std::round(logits * kEloPerLogit * 1e4) / 1e4) + 0.0; }

}  // namespace

Ratings fit_ratings(std::size_t players, const std::vector<Meeting>& meetings,
                    const RoundScatter& shared, std::optional<PlayerId> anchor,
                    Shrinkage shrinkage) {
  const Groups groups = find_groups(players, meetings, anchor);
  const Likelihood likelihood(meetings, groups, shrinkage);
  const Vector strength = likelihood.maximum();
  const Errors errors(likelihood, strength, shared);
  const Vector stretch =
      shrinkage == Shrinkage::On ? stretch_of(likelihood, strength) : Vector::Zero(strength.size());
  const auto margin = [&](PlayerId a, std::optional<PlayerId> b) {
    return errors.margin(a, b) + (kEloPerLogit * std::abs(stretch[a] - (b ? stretch[*b] : 0)));
  };

  Ratings ratings;
  for (PlayerId player = 0; player < players; ++player) {
    const std::size_t group = groups.group[player];
    const auto origin = anchor && groups.group[*anchor] == group ? anchor : std::nullopt;
    Rating rating{.elo = settle(strength[player] - (origin ? strength[*origin] : 0)),
                  .bound = groups.bound[player],
                  .group = group};
    if (std::ranges::count(groups.group, group) > 1) rating.margin = margin(player, origin);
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
