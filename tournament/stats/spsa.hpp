#pragma once

// Simultaneous perturbation stochastic approximation (Spall, 1992). docs/statistics.md explains its
// steps.

#include <vector>

#include "engine/core/random.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// Climbs towards the best point of a box, from noisy comparisons of two points at a time.
class Spsa {
 public:
  /// Each coordinate is from 0 to 1.
  using Place = std::vector<double>;

  /// How many steps to divide a budget of rounds into.
  static Count steps_for(Count rounds);

  /// The two places of a step lie at least `least_reach` either side of the present one.
  Spsa(Place start, Place least_reach, Count steps, Random random);

  /// The places to compare in this step.
  [[nodiscard]] Place ahead() const { return moved(1); }
  [[nodiscard]] Place behind() const { return moved(-1); }

  /// Ends the step. `lead` is how much better the place ahead did, in any unit.
  void advance(double lead);

  /// The best guess so far.
  [[nodiscard]] const Place& estimate() const { return estimate_; }

 private:
  void choose_offsets();
  [[nodiscard]] Place moved(double way) const;
  [[nodiscard]] double share_done() const {
    return static_cast<double>(step_) / static_cast<double>(steps_);
  }

  Place place_;
  Place least_reach_;
  Place offsets_;
  Place estimate_;
  Count steps_;
  Count step_ = 0;
  double mean_square_lead_ = 0;
  Random random_;
};

}  // namespace roundrobin
