#include "tournament/run/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {

Limits resolve_limits(const Settings& settings) {
  constexpr double kShortest = 0.001;
  Limits limits{.sandbox = settings.sandbox, .ponder = settings.ponder};
  if (settings.clock) {
    const std::string_view text = *settings.clock;
    const std::size_t plus = std::min(text.find('+'), text.size());
    const std::string_view increment = plus < text.size() ? text.substr(plus + 1) : "0";
    limits.clock = {.game = Seconds(parse_seconds("--clock", text.substr(0, plus), kShortest,
                                                  "10+0.1 or 2min")),
                    .increment = Seconds(parse_seconds("the increment of --clock", increment, 0))};
    limits.move_time.reset();
  }
  if (settings.move_time && !(settings.clock && settings.move_time == "none"))
    limits.move_time = Seconds(parse_seconds("--move-time", *settings.move_time, kShortest));
  if (settings.start_time)
    limits.start_time = Seconds(parse_seconds("--start-time", *settings.start_time, 0));
  if (settings.memory) limits.memory = parse_bytes("--memory", *settings.memory);
  return limits;
}

std::vector<std::string> unheld_limits(const Config& config) {
  const Limits& limits = config.limits;
  std::vector<std::string> warnings;
  const auto warn = [&](const std::string& flag, bool is_unusual, bool needs_everyone) {
    if (!is_unusual && std::ranges::count(config.typed_limits, flag) == 0) return;
    if (!needs_everyone && config.has_programs()) return;
    std::vector<std::string> names;
    for (const Entrant& player : config.players) {
      const bool keeps_clock = flag == "clock" && player.spec.keeps_time();
      if (!player.spec.command() && !keeps_clock) names.push_back(player.name);
    }
    if (!names.empty())
      warnings.push_back(
          fmt::format("--{} applies to outside programs, and not to {}", flag, join(names, ", ")));
  };
  warn("move-time", limits.move_time && limits.move_time != kUsualLimits.move_time, true);
  warn("clock", limits.clock.has_value(), true);
  warn("memory", limits.memory.has_value(), true);
  // These put no player at a disadvantage.
  warn("start-time", limits.start_time != kUsualLimits.start_time, false);
  warn("sandbox", limits.sandbox, false);
  warn("ponder", limits.ponder, false);
  warn("max-timeouts", config.max_timeouts.has_value(), false);
  return warnings;
}

}  // namespace roundrobin
