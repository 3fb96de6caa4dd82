#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace roundrobin {

/// What an axis measures.
struct Quantity {
  enum class Scale : std::uint8_t { Linear, Whole, Log, LogSeconds };

  /// Its column in the figure's CSV file.
  std::string key;
  std::string title;
  Scale scale = Scale::Linear;
  /// If not, it is given, as a depth is, and has no interval.
  bool is_estimate = true;

  [[nodiscard]] bool is_log() const { return scale == Scale::Log || scale == Scale::LogSeconds; }
  [[nodiscard]] bool can_show(double value) const { return value > 0 || !is_log(); }
};

struct Tick {
  double value = 0;
  std::string text{};
};

struct Axis {
  /// A little longer than the values need, with ticks at round figures. It must be able to show
  /// them, and there must be one.
  static Axis around(const Quantity& quantity, const std::vector<double>& values,
                     std::size_t most_ticks);
  /// The first name at 0, the next at 1, and so on.
  static Axis of_names(std::string title, const std::vector<std::string>& names);

  /// From 0 to 1.
  [[nodiscard]] double place(double value) const;

  std::string title{};
  double low = 0;
  double high = 1;
  std::vector<Tick> ticks{};
  bool is_log = false;
  bool has_grid = true;
};

}  // namespace roundrobin
