#pragma once

// The exact generalised sequential probability ratio test on pentanomial counts (Michel Van den
// Bergh's, as fishtest runs it). docs/statistics.md gives the formulas.

#include <array>
#include <cstdint>
#include <string_view>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

enum class EloModel : std::uint8_t { Logistic, Normalized };
inline constexpr std::array kModelNames = {"logistic", "normalized"};

/// Beyond about this, the normalized model's fit has no starting point.
inline constexpr Elo kLargestNormalizedElo = 231;
inline constexpr Elo kLargestLogisticElo = 2000;

enum class Verdict : std::uint8_t { Undecided, H0, H1 };

constexpr std::string_view name_of(Verdict verdict) {
  return std::array{"undecided", "H0", "H1"}[static_cast<std::size_t>(verdict)];
}

/// H0 says that the new player leads by elo0, and H1 by elo1.
struct Sprt {
  Elo elo0 = 0;
  Elo elo1 = 10;
  /// The chance of accepting H1 when H0 is true, and of the reverse.
  double alpha = 0.05;
  double beta = 0.05;
  EloModel model = EloModel::Logistic;

  /// The log-likelihood ratio, with each round counted `weight` times.
  [[nodiscard]] double llr(const Pentanomial& counts, double weight = 1) const;
  [[nodiscard]] double lower_limit() const;
  [[nodiscard]] double upper_limit() const;
  [[nodiscard]] Verdict verdict(double llr) const;

  /// For a test under way, whose counts have that `llr`. Where most rounds split, the rare others
  /// decide, and a lull in one kind would end the test wrongly too often. A verdict must then
  /// survive a share of one more round against it.
  [[nodiscard]] Verdict verdict(const Pentanomial& counts, double weight, double llr) const;
};

/// Stopping at a verdict favours extreme estimates, so their intervals are this much wider.
inline constexpr double kWideningAfterVerdict = 1.25;

}  // namespace roundrobin
