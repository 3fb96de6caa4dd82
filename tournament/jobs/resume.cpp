#include "tournament/jobs/resume.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/jobs/spot_check.hpp"
#include "tournament/store/log_reader.hpp"
#include "tournament/store/manifest.hpp"
#include "tournament/store/program_files.hpp"

namespace roundrobin {
namespace {

void check_same_run(const Config& stored, const Config& config) {
  if (config.games < stored.games) {
    throw InputError(fmt::format("it is a run of {} games a pairing, and can only grow; give more",
                                 stored.games));
  }
  for (const Entrant& player : config.players) {
    if (std::ranges::count(stored.players, player.name, &Entrant::name) > 0) continue;
    throw InputError(
        fmt::format("{} is not among its players; to add one, start a new run with --reuse",
                    quote(player.name)));
  }
  for (const auto& [field, before, now] : differences(stored, config)) {
    if (field == "games" || field == "anchor" || field == "program_files" ||
        field == "disqualified")
      continue;
    throw InputError(
        fmt::format("it has {} {}, not {}; resume it as it is, or start a new run with --reuse",
                    field, before, now));
  }
  for (const Entrant& player : stored.players) {
    if (const auto file = changed_file(player.name, stored, config)) {
      throw InputError(fmt::format(
          "{}, a file of {}, has changed since it began; restore that, or start a new run with "
          "--reuse",
          quote(*file), quote(player.name)));
    }
  }
}

}  // namespace

std::uintmax_t take_stored_games(const Folder& folder, const Config& config,
                                 const Schedule& schedule, unsigned threads, Scorer& scorer) {
  const auto context = [&] { return "cannot resume " + folder.path.string(); };
  const Config stored = folder.read_config();
  return in_context(context, [&] {
    check_same_run(stored, config);
    LogReader log(folder, config, schedule, Scrutiny::Moves);
    SpotCheck check(config, schedule);
    try {
      for (Record record; log.next(record);) {
        if (scorer.is_complete()) log.refuse("the test had already ended");
        scorer.add(record);
        check.add(record);
      }
    } catch (const DamagedLog& error) {
      throw InputError(
          fmt::format("{}; restore the file, or delete that line and all after it", error.what()));
    }
    const std::vector<std::optional<std::string>> changes = check.changes(threads);
    for (PlayerId id = 0; id < changes.size(); ++id) {
      if (const auto& change = changes[id]) {
        throw InputError(fmt::format(
            "this build no longer plays {} the same way: {}; use the build that began it, or start "
            "a new run with --reuse",
            quote(config.players[id].name), *change));
      }
    }
    return log.bytes();
  });
}

}  // namespace roundrobin
