#pragma once

#include <filesystem>

#include "tournament/settings/config.hpp"

namespace roundrobin {

/// A row of a rubric.
struct Criterion {
  /// For `doctor`, the reference, if there is one.
  std::optional<Spec> opponent;
  /// The least share of the points of the games. Empty if `doctor` is to be passed instead.
  std::optional<double> threshold;
  double points = 0;

  /// Such as "at least 90% against random".
  [[nodiscard]] std::string title() const;
};

using Rubric = std::vector<Criterion>;

/// A table with the columns `opponent`, `score` and `points`. Adds to the configuration's warnings.
/// Throws InputError.
Rubric read_rubric(const std::filesystem::path& path, Config& config);

/// Without the dust that adding tenths leaves.
double rounded_points(double points);
double most_points(const Rubric& rubric);

}  // namespace roundrobin
