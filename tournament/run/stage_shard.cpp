#include "tournament/run/stage_shard.hpp"

#include <fmt/format.h>

#include "tournament/settings/settings_file.hpp"
#include "tournament/store/log_reader.hpp"

namespace roundrobin {

void choose_stage(const std::optional<Folder>& earlier, Config& config) {
  if (!config.has_stages() || config.shard.count == 1 || config.shard.end) return;
  Manifest whole = config;
  whole.shard = {};
  Schedule schedule = whole.schedule();
  if (earlier) {
    const std::string name = earlier->path.string();
    if (const auto found = obstacle_to(Joining::Merge, earlier->read_manifest().respelled(), whole))
      throw InputError(fmt::format(
          "{} has {} {}, not {}; a shard can only go on from the merged stages of its own run",
          name, found->field, found->earlier, found->now));
    LogReader log(*earlier, whole, schedule);
    for (Record record; log.next(record);) {
    }
    if (log.games() == schedule.games())
      throw InputError(
          fmt::format("{} has played all its stages; there is nothing left to share out", name));
  }
  config.shard.first = schedule.stage().first;
  config.shard.end = schedule.stage().end;
}

}  // namespace roundrobin
