#include "tournament/history/kept_games.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/store/nearby_files.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {

Hash hash_of_outside_files(std::string command) {
  namespace fs = std::filesystem;
  constexpr std::string_view kSeparators = R"("'=,;@:)";
  for (const char each : kSeparators) std::ranges::replace(command, each, ' ');
  Hash hash = 0;
  for (const std::string_view word : split(command, ' ')) {
    if (std::error_code ignored;
        !fs::path(word).is_absolute() || !fs::is_regular_file(word, ignored))
      continue;
    const bool is_executable =
        (fs::status(word).permissions() & fs::perms::owner_exec) != fs::perms::none;
    if (is_executable || is_source_or_library(word)) hash = hash_of({hash_contents(word)}, hash);
  }
  return hash;
}

bool is_reusable(const Folder& folder) {
  try {
    StoredRun run(folder);
    for (Record record; run.log.next(record);) {
      if (!record.forfeits.empty()) return false;
    }
    return run.log.games() == run.schedule.games();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace roundrobin
