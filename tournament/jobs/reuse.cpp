#include "tournament/jobs/reuse.hpp"

#include <fmt/format.h>

#include "tournament/jobs/spot_check.hpp"
#include "tournament/store/manifest.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

void check_same_terms(const StoredRun& earlier, const Config& config) {
  std::vector<std::string> fields = {"imported", "game", "rules", "seed", "clock"};
  if (config.record_moves) fields.emplace_back("record");
  // A longer list of openings shares its beginning.
  if (earlier.config.openings.list.empty() || config.openings.list.empty())
    fields.emplace_back("openings");
  if (earlier.config.has_programs())
    fields.insert(fields.end(), {"move_time", "start_time", "memory", "sandbox"});
  for (const auto& [field, before, now] : differences(earlier.config, config)) {
    if (std::ranges::count(fields, field) == 0) continue;
    throw InputError(fmt::format(
        "{} was played with {} {}, not {}, so none of its games would be the same; match it, or "
        "leave --reuse out",
        earlier.folder.path.string(), field, before, now));
  }
}

std::vector<std::optional<std::string>> changes_of_build(const Folder& folder, unsigned threads) {
  StoredRun run(folder, Scrutiny::Moves);
  SpotCheck check(run.config, run.schedule);
  for (Record record; run.log.next(record);) check.add(record);
  return check.changes(threads);
}

}  // namespace

EarlierGames::EarlierGames(const Folder& folder, const Config& config, unsigned threads)
    : config_(config), earlier_(folder) {
  check_same_terms(earlier_, config);
  const std::vector<std::optional<std::string>> of_build = changes_of_build(folder, threads);
  for (const Entrant& before : earlier_.config.players) {
    std::optional<std::string> change = of_build[new_ids_.size()];
    std::optional<PlayerId>& id = new_ids_.emplace_back();
    const auto now = std::ranges::find(config.players, before.name, &Entrant::name);
    if (now == config.players.end()) continue;
    if (const auto file = changed_file(before.name, earlier_.config, config))
      change = *file + " has changed";
    if (now->spec.to_string() != before.spec.to_string())
      change = "it was " + before.spec.to_string();
    if (change) changes_.push_back(fmt::format("{} plays again: {}", before.name, *change));
    if (!change) id = static_cast<PlayerId>(now - config.players.begin());
  }
}

bool EarlierGames::take(const Opening& opening, Record& record) {
  const Fixture fixture = record.fixture;
  const Opening before = earlier_.schedule.opening(fixture.round);
  if (before.start != opening.start || before.moves != opening.moves) return false;
  const std::scoped_lock lock(mutex_);
  read_through(fixture.round);
  auto found = waiting_.extract({fixture.round, fixture.players});
  if (!found) return false;
  record = std::move(found.mapped());
  record.fixture = fixture;
  return true;
}

void EarlierGames::forget_before(Round round) {
  const std::scoped_lock lock(mutex_);
  first_wanted_ = round;
  waiting_.erase(waiting_.begin(), waiting_.lower_bound({round, {}}));
}

void EarlierGames::read_through(Round round) {
  for (Record record; last_read_ <= round && earlier_.log.next(record);) {
    last_read_ = record.fixture.round;
    Seating seating{};
    bool is_wanted = record.fixture.round >= first_wanted_;
    for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
      const std::optional<PlayerId> id = new_ids_[record.fixture.players[seat]];
      is_wanted &= id.has_value();
      seating[seat] = id.value_or(0);
    }
    if (is_wanted) waiting_.emplace(std::pair(record.fixture.round, seating), record);
  }
}

Timing EarlierGames::timing() const {
  const Timing before = read_timing(earlier_.folder, earlier_.config);
  Timing timing{.players = std::vector<MoveTimes>(config_.players.size())};
  for (PlayerId earlier_id = 0; earlier_id < new_ids_.size(); ++earlier_id) {
    if (const auto id = new_ids_[earlier_id]) timing.players[*id] = before.players[earlier_id];
  }
  return timing;
}

}  // namespace roundrobin
