#include "tournament/run/incidents.hpp"

#include <fmt/format.h>

namespace roundrobin {

void Incidents::add(const Record& record) {
  constexpr Count kHanging = 4;
  const auto& seated = record.fixture.players;
  for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
    Watched& player = players_[seated[seat]];
    const Forfeit* const forfeit = record.forfeit_of(seat);
    const bool timed_out = forfeit != nullptr && forfeit->end == End::Timeout;
    player.timeouts_in_a_row = timed_out ? player.timeouts_in_a_row + 1 : 0;
    if (player.timeouts_in_a_row < kHanging || manifest_.max_timeouts || manifest_.sprt ||
        manifest_.games_per_table() <= kHanging || std::exchange(player.is_told_of_hanging, true))
      continue;
    warnings_.push_back(
        fmt::format("{0} has timed out in {1} games in a row; to save time, stop the run and "
                    "resume it with --max-timeouts {1}",
                    manifest_.players[seated[seat]].name, kHanging));
  }
  for (const Forfeit& retried : record.retried) {
    // A failure that came again is in the results.
    if (record.forfeit_of(retried.seat) != nullptr ||
        std::exchange(players_[seated[retried.seat]].is_told_of_retry, true))
      continue;
    warnings_.push_back(fmt::format(
        "{} failed in game {} ({}), but not when that game began again with a new process; such "
        "games count as they were played the second time",
        manifest_.players[seated[retried.seat]].name, record.fixture.id, retried.cause));
  }
}

}  // namespace roundrobin
