#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "strategies/core/spec.hpp"
#include "tournament/stats/spsa.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostParameters = 100;

/// A number to tune: an option of the player, or a `{NAME}` in its text.
struct Parameter {
  std::string name;
  double low = 0;
  double high = 0;
  double start = 0;
  bool is_placeholder = false;
  bool is_whole = false;

  /// From 0 at `low` to 1 at `high`.
  [[nodiscard]] double place_of(double value) const { return (value - low) / (high - low); }
  /// With no more digits than games could tell apart.
  [[nodiscard]] double value_at(double place) const;
};

/// One for each parameter.
using Values = std::vector<double>;

/// A player with some of its numbers left open.
class Tunable {
 public:
  /// Why a player forfeits a game, if it does.
  using Trial = std::function<std::optional<std::string>(const Spec&)>;

  /// Each range is `NAME=LOW..HIGH`. Throws InputError.
  Tunable(std::string game, std::string player, const std::vector<std::string>& ranges);

  /// Tries the player, and so learns which placeholders take only whole numbers. Throws InputError
  /// if it cannot play from its start.
  void try_out(const Trial& forfeit_of);

  [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }
  [[nodiscard]] Values start() const;
  [[nodiscard]] Values values_at(const Spsa::Place& place) const;
  /// Throws InputError.
  [[nodiscard]] Spec with(const Values& values) const;

  /// A search that begins at the start.
  [[nodiscard]] Spsa search(Count steps, Random random) const;

 private:
  [[nodiscard]] Spec with_placeholders(const Values& values) const;
  void bind_option(Parameter& parameter, const Spec& player) const;

  std::string game_;
  std::string player_;
  std::vector<Parameter> parameters_;
};

}  // namespace roundrobin
