#include "tournament/run/reuse.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/run/spot_check.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

void check_same_terms(const StoredRun& earlier, const Config& config) {
  const auto found = obstacle_to(Joining::Reuse, earlier.manifest, config);
  if (!found) return;
  throw InputError(
      fmt::format("{} was played with {} {}, not {}, so none of its games would be the same; match "
                  "it, or leave --reuse out",
                  earlier.folder.path.string(), found->field, found->earlier, found->now));
}

std::vector<std::optional<std::string>> changes_since(StoredRun& run, Config& today) {
  const Manifest stored = run.manifest.playable();
  LogReader log(run.folder, stored, run.schedule, Scrutiny::Moves);
  SpotCheck check(stored, run.schedule);
  for (Record record; log.next(record);) check.add(record);
  return check.changes(today);
}

}  // namespace

EarlierGames::EarlierGames(const Folder& folder, const Manifest& config)
    : config_(config),
      earlier_(std::make_unique<StoredRun>(folder)),
      has_logs_(std::filesystem::exists(folder.logs())) {
  for (const Entrant& before : earlier_->manifest.players) {
    const auto now = std::ranges::find(config.players, before.name, &Entrant::name);
    std::optional<PlayerId>& id = new_ids_.emplace_back();
    if (now != config.players.end()) id = static_cast<PlayerId>(now - config.players.begin());
  }
}

void EarlierGames::leave_out_changed(Config& today) {
  check_same_terms(*earlier_, today);
  check_same_game(earlier_->manifest, today);
  const std::vector<std::optional<std::string>> found = changes_since(*earlier_, today);
  for (PlayerId id = 0; id < found.size(); ++id) {
    if (const auto& change = found[id]) {
      changes_.push_back(
          fmt::format("{} plays again: {}", earlier_->manifest.players[id].name, *change));
      new_ids_[id].reset();
    }
  }
}

bool EarlierGames::take(const Opening& opening, Record& record, const Folder* destination) {
  const Fixture fixture = record.fixture;
  const Opening before = earlier_->schedule.opening(fixture.round);
  if (before.start != opening.start || before.moves != opening.moves) return false;
  const std::scoped_lock lock(mutex_);
  read_through(fixture.round);
  auto found = waiting_.extract({fixture.round, fixture.players});
  if (!found) return false;
  record = std::move(found.mapped());
  for (Seat seat = 0; seat < fixture.seats && destination != nullptr && has_logs_; ++seat)
    copy_dialogue(config_.players[fixture.players[seat]].name, earlier_->folder, record.fixture.id,
                  *destination, fixture.id);
  record.fixture = fixture;
  return true;
}

void EarlierGames::forget_before(Round round) {
  const std::scoped_lock lock(mutex_);
  first_wanted_ = round;
  waiting_.erase(waiting_.begin(), waiting_.lower_bound({round, {}}));
}

void EarlierGames::read_through(Round round) {
  for (Record record; last_read_ <= round && earlier_->log.next(record);) {
    last_read_ = record.fixture.round;
    Seating seating{};
    bool is_wanted =
        record.fixture.round >= first_wanted_ && !needs_playing(record, earlier_->manifest);
    for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
      const std::optional<PlayerId> id = new_ids_[record.fixture.players[seat]];
      is_wanted &= id.has_value();
      seating[seat] = id.value_or(0);
    }
    if (is_wanted) waiting_.emplace(std::pair(record.fixture.round, seating), record);
  }
}

Timing EarlierGames::timing() const {
  const Timing before = read_cpu_timing(earlier_->folder, earlier_->manifest);
  Timing timing{.players = std::vector<MoveTimes>(config_.players.size()),
                .warnings = before.warnings};
  for (PlayerId earlier_id = 0; earlier_id < new_ids_.size(); ++earlier_id) {
    if (const auto id = new_ids_[earlier_id]) timing.players[*id] = before.players[earlier_id];
  }
  return timing;
}

std::vector<std::string> check_update(const Folder& folder, const Manifest& run) {
  const Manifest stored = folder.read_manifest();
  const auto refuse_if = [&](bool is_loss, std::string_view what) {
    if (is_loss)
      throw InputError(
          fmt::format("{} was played with {}, so this run would delete its games; match it, or "
                      "give another --out",
                      folder.path.string(), what));
  };
  refuse_if(stored.kind != run.kind || stored.sprt.has_value() != run.sprt.has_value(),
            "another schedule");
  refuse_if(stored.rounds > run.rounds || stored.total_games > run.total_games ||
                (run.stages && stored.stages.value_or(*run.stages + 1) > *run.stages),
            "more games or stages");
  refuse_if(stored.gauntlet.empty() && !run.gauntlet.empty(), "no --gauntlet");
  const auto plays = [&](const std::string& name) {
    return std::ranges::count(run.players, name, &Entrant::name) > 0;
  };
  for (const PlayerId id : stored.gauntlet) {
    const std::string& name = stored.players[id].name;
    const auto is_same = [&](PlayerId now) { return run.players[now].name == name; };
    refuse_if(plays(name) && !run.gauntlet.empty() && std::ranges::none_of(run.gauntlet, is_same),
              "another --gauntlet");
  }
  refuse_if(run.shard.count > 1 &&
                (run.shard.count != stored.shard.count || run.shard.index != stored.shard.index),
            stored.shard.count > 1 ? "another --shard" : "no --shard");
  std::vector<std::string> warnings;
  bool has_dropout = false;
  for (const Entrant& each : stored.players) {
    if (plays(each.name)) continue;
    const bool is_dropout = std::ranges::count(run.dropouts, each.name, &Dropout::name) > 0;
    has_dropout |= is_dropout;
    warnings.push_back(fmt::format("{} {}, so its games are dropped", quote(each.name),
                                   is_dropout ? "no longer starts" : "is no longer listed"));
  }
  const bool loses_half = 2 * warnings.size() >= stored.players.size();
  if (loses_half && has_dropout)
    throw InputError(
        fmt::format("{} has programs that no longer start, so this run would delete its games; fix "
                    "them, or give another --out",
                    folder.path.string()));
  refuse_if(loses_half, "other players");
  return warnings;
}

}  // namespace roundrobin
