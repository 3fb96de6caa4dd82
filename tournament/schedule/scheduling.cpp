#include "tournament/schedule/scheduling.hpp"

#include <fmt/format.h>

namespace roundrobin {

std::string OpeningSource::random_text() const {
  if (!list.empty()) return {};
  return random_plies == 0 ? "none" : fmt::format("random:{}", random_plies);
}

void Scheduling::check_is_run() const {
  if (kind == ScheduleKind::Imported)
    throw InputError("imported games cannot be played; give a run's folder");
  if (kind == ScheduleKind::SingleGame)
    throw InputError("that is the one game of `play`, and no run; name the players instead");
}

}  // namespace roundrobin
