#include "tournament/run/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/run/spot_check.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/log_reader.hpp"
#include "tournament/store/program_files.hpp"

namespace roundrobin {
namespace {

void check_same_run(const Manifest& stored, const Manifest& config) {
  if (config.rounds < stored.rounds) {
    throw InputError(
        fmt::format("it is a run of {} games per pairing, and can only grow; give more",
                    stored.games_per_table()));
  }
  if (stored.has_stages() && config.kind == stored.kind && config.rounds != stored.rounds) {
    throw InputError(
        fmt::format("its pairings follow from stages of {} games each; leave --games out, or start "
                    "a new run with --reuse",
                    stored.games_per_table()));
  }
  for (const Entrant& player : config.players) {
    if (std::ranges::count(stored.players, player.name, &Entrant::name) > 0) continue;
    throw InputError(fmt::format(
        "{} is not among its players that could start; to add it, start a new run with --reuse",
        quote(player.name)));
  }
  if (const auto found = obstacle_to(Joining::Resume, stored, config)) {
    throw InputError(
        fmt::format("it has {} {}, not {}; resume it as it is, or start a new run with --reuse",
                    found->field, found->earlier, found->now));
  }
  if (stored.has_stages() && config.schedule().games() < stored.schedule().games())
    throw InputError("it can only grow; give more --stages or --total-games than it has");
}

void refuse_change(const Entrant& player, const std::string& change) {
  if (player.command() || player.python_code()) {
    throw InputError(fmt::format(
        "{} is not the program that began it: {}; restore that, start a new run with --reuse or, "
        "if it plays as it did, add --assume-unchanged",
        quote(player.name), change));
  }
  throw InputError(
      fmt::format("this build no longer plays {} the same way: {}; use the build that began it, or "
                  "start a new run with --reuse",
                  quote(player.name), change));
}

}  // namespace

KeptGames take_stored_games(const Folder& folder, const Manifest& stored, Config& config,
                            Schedule& schedule, Scorer& scorer,
                            const std::function<void(const Record&)>& note) {
  const auto context = [&] { return "cannot resume " + folder.path.string(); };
  return in_context(context, [&] {
    check_same_run(stored, config);
    check_same_game(stored, config);
    const bool keeps_unplayed = stored.max_timeouts && stored.max_timeouts == config.max_timeouts;
    // Games that are to be played again may lead to other pairings than they did.
    Schedule as_stored = config.has_stages() ? config.schedule() : schedule;
    LogReader log(folder, config, as_stored, Scrutiny::Moves);
    SpotCheck check(stored, schedule);
    KeptGames kept;
    try {
      for (Record record; log.next(record);) {
        check.add(record);
        ++(!keeps_unplayed && needs_playing(record, stored) ? kept.to_play : kept.good);
        if (kept.to_play > 0) continue;
        schedule.add_result(record);
        scorer.add_stored(record, log);
        note(record);
        kept.bytes = log.bytes();
      }
    } catch (const DamagedLog& error) {
      throw InputError(
          fmt::format("{}; restore the file, or delete that line and all after it", error.what()));
    }
    const std::vector<std::optional<std::string>> changes = check.changes(config);
    for (PlayerId id = 0; id < changes.size(); ++id) {
      if (const auto& change = changes[id]) refuse_change(config.players[id], *change);
    }
    return kept;
  });
}

}  // namespace roundrobin
