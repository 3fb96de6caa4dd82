#pragma once

#include <optional>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// A change in strength, with its 95% interval. An end is empty where the sample sets no limit.
struct EloChange {
  Elo elo = 0;
  std::optional<Elo> low{};
  std::optional<Elo> high{};
};

/// One player's results before and after a change, on the same openings against the same rivals.
class PairedSample {
 public:
  void add(Count games, Count half_points_before, Count half_points_after);

  [[nodiscard]] Count rounds() const { return rounds_; }
  [[nodiscard]] Count games() const { return games_; }
  [[nodiscard]] double score_before() const;
  [[nodiscard]] double score_after() const;

  /// The one-sided p-value of a loss: how often, if the change made no difference, the rounds that
  /// differ would fall so far to the worse side.
  [[nodiscard]] double p_of_loss() const;

  /// The two-sided one, of a loss or a gain.
  [[nodiscard]] double p_of_change() const;

  [[nodiscard]] EloChange change() const;

 private:
  [[nodiscard]] double p_of_as_much_as(double shift) const;

  Count rounds_ = 0;
  Count differing_rounds_ = 0;
  Count games_ = 0;
  // Of the rounds' scores.
  double before_ = 0;
  double gain_ = 0;
  double gain_squared_ = 0;
};

/// Which p-values are significant with the chance of any false alarm held to `rate` (Holm, 1979).
std::vector<bool> significant_together(const std::vector<double>& p_values, double rate);

}  // namespace roundrobin
