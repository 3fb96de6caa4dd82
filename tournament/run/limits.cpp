#include "tournament/run/limits.hpp"

#include "engine/core/text.hpp"

namespace roundrobin {

Limits resolve_limits(const Settings& settings) {
  constexpr double kShortest = 0.001;
  Limits limits{.sandbox = settings.sandbox};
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

}  // namespace roundrobin
