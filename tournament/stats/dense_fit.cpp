#include <Eigen/Cholesky>
#include <limits>
#include <utility>

#include "tournament/stats/rating_fit.hpp"

namespace roundrobin {
namespace {

using Matrix = Eigen::MatrixXd;

Matrix with_links(Matrix sum, const std::vector<Link>& links) {
  for (const auto& [a, b, weight] : links) {
    sum(a, a) += weight;
    sum(b, b) += weight;
    sum(a, b) -= weight;
    sum(b, a) -= weight;
  }
  return sum;
}

/// Pairing by results stretches a fit, most of all among near equals. Bayes's rule is blind to how
/// the games were chosen, so this is how far each rating moves under a normal prior, of whichever
/// spread best explains the games.
Strengths stretch_of(const Likelihood& likelihood, const Strengths& strength) {
  constexpr int kSpreads = 16;
  const Matrix curvature =
      with_links(Matrix::Zero(strength.size(), strength.size()), likelihood.curvature(strength));
  const Strengths pull = curvature * strength;
  double most_likely = -std::numeric_limits<double>::infinity();
  Strengths stretch;
  for (int step = 0; step < kSpreads; ++step) {
    const double variance = std::ldexp(1.0, step - 10);  // from 5 Elo to 1,000, squared
    const Eigen::LLT<Matrix> posterior((variance * curvature) +
                                       Matrix::Identity(strength.size(), strength.size()));
    const Strengths moved = posterior.solve(strength);
    const double fit =
        -posterior.matrixLLT().diagonal().array().log().sum() - (pull.dot(moved) / 2);
    if (fit <= most_likely) continue;
    most_likely = fit;
    stretch = moved;
  }
  return stretch;
}

}  // namespace

RatingFit dense_fit(const Likelihood& likelihood, const Groups& groups, const RoundScatter& shared,
                    Shrinkage shrinkage) {
  const Eigen::Index players = std::ssize(groups.group);
  // Centring removes the one freedom that each group has: to move as a whole.
  Matrix centring(players, players);
  Matrix shared_scatter(players, players);
  for (PlayerId a = 0; a < groups.group.size(); ++a) {
    for (PlayerId b = 0; b < groups.group.size(); ++b) {
      centring(a, b) = groups.group[a] == groups.group[b] ? 1 : 0;
      shared_scatter(a, b) = shared.between(a, b);
    }
  }
  const auto information_at = [&](const Strengths& at) {
    return Eigen::LLT<Matrix>(with_links(centring, likelihood.curvature(at)));
  };
  const Strengths strength =
      likelihood.maximum([&](const Strengths& at, const Strengths& gradient) -> Strengths {
        return information_at(at).solve(gradient);
      });

  const Eigen::LLT<Matrix> information = information_at(strength);
  const auto sandwich = [&](Matrix base, const std::vector<Link>& filling) -> Matrix {
    const Matrix half = information.solve(with_links(std::move(base), filling)).transpose();
    return information.solve(half);
  };
  const Fillings fillings = fillings_of(likelihood, strength, shared.rounds());
  Sandwich<Matrix> covariances{
      .scatter = sandwich(std::move(shared_scatter), fillings.scatter),
      .most = sandwich(Matrix::Zero(players, players), fillings.most),
      .one_round = sandwich(Matrix::Zero(players, players), fillings.one_round),
      .all_rounds = sandwich(Matrix::Zero(players, players), fillings.all_rounds)};
  return {.strength = strength,
          .variances =
              [all = std::move(covariances)](PlayerId a, std::optional<PlayerId> b) {
                return all.map([&](const Matrix& m) {
                  return b ? m(a, a) + m(*b, *b) - (2 * m(a, *b)) : m(a, a);
                });
              },
          .stretch = shrinkage == Shrinkage::On ? stretch_of(likelihood, strength)
                                                : Strengths::Zero(players)};
}

}  // namespace roundrobin
