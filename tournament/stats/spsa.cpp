#include "tournament/stats/spsa.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// Only arithmetic and square roots, which give the same bits on every processor.

namespace roundrobin {

Count Spsa::steps_for(Count rounds) {
  const auto steps = static_cast<Count>(4 * std::sqrt(static_cast<double>(rounds)));
  return std::max<Count>(1, std::min(steps, rounds / 2));
}

Spsa::Spsa(Place start, Place least_reach, Count steps, Random random)
    : place_(std::move(start)),
      least_reach_(std::move(least_reach)),
      offsets_(place_.size()),
      estimate_(place_),
      steps_(steps),
      random_(random) {
  choose_offsets();
}

void Spsa::choose_offsets() {
  constexpr double kFirstReach = 0.25;
  constexpr double kLastReach = 0.08;
  // It varies, so that a narrow peak cannot hide between the two places.
  const double reach =
      (kFirstReach + ((kLastReach - kFirstReach) * share_done())) * (0.4 + (1.2 * random_.unit()));
  for (std::size_t i = 0; i < offsets_.size(); ++i)
    offsets_[i] = std::max(reach, least_reach_[i]) * (random_.below(2) == 0 ? 1 : -1);
}

Spsa::Place Spsa::moved(double way) const {
  Place place = place_;
  for (std::size_t i = 0; i < place.size(); ++i)
    place[i] = std::clamp(place[i] + (way * offsets_[i]), 0.0, 1.0);
  return place;
}

void Spsa::advance(double lead) {
  constexpr Count kRemembered = 20;
  // A lead counts by its size among recent ones, so no gain has to be chosen for the player at
  // hand.
  mean_square_lead_ +=
      ((lead * lead) - mean_square_lead_) / static_cast<double>(std::min(step_ + 1, kRemembered));
  const double gain = 0.5 * (1 - (0.75 * share_done())) / std::sqrt(static_cast<double>(steps_));
  const double stride = lead == 0 ? 0 : gain * lead / std::sqrt(mean_square_lead_);
  // The second half is averaged, which takes out most of the wandering (Polyak and Juditsky, 1992).
  const auto averaged = static_cast<double>(step_ + 1 - std::min(step_, steps_ / 2));
  for (std::size_t i = 0; i < place_.size(); ++i) {
    place_[i] = std::clamp(place_[i] + (offsets_[i] > 0 ? stride : -stride), 0.0, 1.0);
    estimate_[i] += (place_[i] - estimate_[i]) / averaged;
  }
  ++step_;
  choose_offsets();
}

}  // namespace roundrobin
