#include "tournament/run/limits.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

using Units = std::map<std::string, double>;

/// A number and a unit, in the base unit.
double parse_amount(std::string_view flag, std::string_view text, const Units& units, double least,
                    double most, std::string_view examples) {
  const std::size_t split_at = text.find_last_of("0123456789") + 1;
  const auto unit = units.find(lower(trim(text.substr(split_at))));
  const std::optional<double> number = to_number(text.substr(0, split_at));
  if (unit != units.end() && number && *number * unit->second >= least &&
      *number * unit->second <= most)
    return *number * unit->second;
  throw InputError(fmt::format("{} cannot be {}; give one like {}", flag, quote(text), examples));
}

Seconds parse_time(std::string_view flag, std::string_view text, double least,
                   std::string_view examples = "500ms, 2s or 1min") {
  static const Units units = {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};
  return Seconds(parse_amount(flag, text, units, least, 1e6, examples));
}

std::uint64_t parse_size(std::string_view text) {
  Units units = {{"", 0x1p20}};
  for (const auto& [prefix, size] : Units{{"k", 0x1p10}, {"m", 0x1p20}, {"g", 0x1p30}})
    units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = size;
  return static_cast<std::uint64_t>(
             parse_amount("--memory", text, units, 0x1p20, 0x1p50, "512M or 2G")) >>
         10 << 10;
}

}  // namespace

Limits resolve_limits(const Settings& settings) {
  constexpr double kShortest = 0.001;
  Limits limits{.sandbox = settings.sandbox};
  if (settings.clock) {
    const std::string_view text = *settings.clock;
    const std::size_t plus = std::min(text.find('+'), text.size());
    limits.clock = {
        .game = parse_time("--clock", text.substr(0, plus), kShortest, "10+0.1 or 2min"),
        .increment = plus < text.size()
                         ? parse_time("the increment of --clock", text.substr(plus + 1), 0)
                         : Seconds()};
    limits.move_time.reset();
  }
  if (settings.move_time && !(settings.clock && settings.move_time == "none"))
    limits.move_time = parse_time("--move-time", *settings.move_time, kShortest);
  if (settings.start_time) limits.start_time = parse_time("--start-time", *settings.start_time, 0);
  if (settings.memory) limits.memory = parse_size(*settings.memory);
  return limits;
}

}  // namespace roundrobin
