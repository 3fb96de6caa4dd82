#pragma once

#include <Eigen/Core>
#include <cmath>
#include <functional>
#include <vector>

#include "tournament/stats/groups.hpp"
#include "tournament/stats/laplacian.hpp"
#include "tournament/stats/ratings.hpp"

namespace roundrobin {

/// By player, in log-odds.
using Strengths = Eigen::VectorXd;

/// A meeting as the fit weighs it: without its repeated rounds, and with its virtual draw.
struct Evidence {
  PlayerId a;
  PlayerId b;
  /// Null for a share of a virtual draw alone.
  const Sample* sample;
  double games;
  double points;

  [[nodiscard]] double expected(const Strengths& strength) const {
    return 1 / (1 + std::exp(strength[b] - strength[a]));
  }
};

/// The Bradley-Terry model of some meetings, which must outlive it.
class Likelihood {
 public:
  /// Solves the curvature at some strengths for a gradient, with each group's mean at 0.
  using NewtonStep = std::function<Strengths(const Strengths& at, const Strengths& gradient)>;

  Likelihood(const std::vector<Meeting>& meetings, const Groups& groups, Shrinkage shrinkage);

  /// Newton's method, with the step halved while it overshoots.
  [[nodiscard]] Strengths maximum(const NewtonStep& solve) const;
  [[nodiscard]] std::vector<Link> curvature(const Strengths& strength) const;
  [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }

 private:
  [[nodiscard]] double value(const Strengths& strength) const;
  [[nodiscard]] Strengths gradient(const Strengths& strength) const;

  std::vector<Evidence> evidence_;
  Eigen::Index players_;
};

}  // namespace roundrobin
