#include "tournament/commands/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>

#include "engine/core/text.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/folder_writer.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

constexpr Count kGamesBetweenWrites = 1024;

Count lines_in(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  Count lines = 0;
  while (!file.ignore(std::numeric_limits<std::streamsize>::max(), '\n').eof() && file) ++lines;
  return lines;
}

/// The folders' manifests. Those that differ only in the shard's index are kept once.
class ShardManifests {
 public:
  explicit ShardManifests(const std::vector<Folder>& folders) {
    for (const Folder& folder : folders) {
      if (!folder.has_begun()) continue;
      Manifest manifest = folder.read_manifest().respelled();
      const Count index = std::exchange(manifest.shard.index, 0);
      Shared& shared = by_text_[manifest_text(manifest)];
      if (shared.folders++ == 0) shared.manifest = std::move(manifest);
      if (commonest_ == nullptr || shared.folders > commonest_->folders) commonest_ = &shared;
      by_folder_[folder.path] = {&shared.manifest, index};
    }
    if (commonest_ == nullptr) std::ignore = folders.front().read_manifest();  // which says why
  }

  /// The odd one out is to get the blame.
  [[nodiscard]] const Manifest& commonest() const { return commonest_->manifest; }
  /// The manifest with index 0, and the folder's own index.
  [[nodiscard]] std::pair<const Manifest*, Count> of(const Folder& folder) const {
    return by_folder_.at(folder.path);
  }

 private:
  struct Shared {
    Manifest manifest;
    std::size_t folders = 0;
  };

  std::map<std::string, Shared> by_text_;
  std::map<std::filesystem::path, std::pair<const Manifest*, Count>> by_folder_;
  const Shared* commonest_ = nullptr;
};

}  // namespace

Shards::Shards(const std::vector<Folder>& folders, bool assumes_unchanged) {
  const ShardManifests manifests(folders);
  manifest_ = manifests.commonest();
  share_ = manifest_.shard;
  folders_.resize(share_.count);
  if (!manifest_.has_matches() || manifest_.sprt)
    throw InputError("merge joins the shards of one `run`; give folders that --shard wrote");
  const Schedule schedule = manifest_.schedule();
  const Count count = manifest_.shard.count;
  timing_.players.resize(manifest_.players.size());
  std::vector<std::string> faults;
  Statistics statistics = Statistics::Current;
  for (const Folder& folder : folders) {
    const std::string name = folder.path.string();
    if (!folder.has_begun()) {
      faults.push_back(name + " is not a result folder");
      continue;
    }
    const auto [read, index] = manifests.of(folder);
    const Manifest& manifest = *read;
    const Count planned = schedule.games_of(shard_at(index));
    if (const auto found = obstacle_to(Joining::Merge, manifest_, manifest)) {
      faults.push_back(fmt::format("{} is from another configuration, with {} {} rather than {}",
                                   name, found->field, found->now, found->earlier));
      continue;
    }
    if (const auto file = assumes_unchanged ? std::nullopt : differing_file(manifest, manifest_)) {
      faults.push_back(
          fmt::format("{} is from another configuration, as the file {} differs (if that changes "
                      "no move, add --assume-unchanged)",
                      name, *file));
    }
    const std::string shard = fmt::format("shard {}/{}", index, count);
    Folder& place = folders_[index];
    if (!place.path.empty()) {
      faults.push_back(
          fmt::format("{} is duplicated, in {} and {}", shard, place.path.string(), name));
      continue;
    }
    place = folder;
    // Their forfeits stay marked as doubtful, for --resume and --reuse.
    if (manifest.statistics == Statistics::First) statistics = Statistics::First;
    if (const Count games = lines_in(folder.log()); games < planned) {
      faults.push_back(fmt::format("{} in {} is unfinished, with {} of {} games (resume it)", shard,
                                   name, games, planned));
    }
    timing_.add(read_timing(folder, manifest));
  }
  std::vector<std::string> missing;
  for (Count index = 0; index < count; ++index) {
    if (folders_[index].path.empty()) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (!missing.empty()) {
    faults.push_back(missing.size() == 1
                         ? fmt::format("shard {} is missing", missing[0])
                         : fmt::format("shards {} are missing", join(missing, ", ")));
  }
  if (!faults.empty()) throw InputError("cannot merge: " + join(faults, "; "));
  manifest_.shard = {};
  manifest_.statistics = statistics;
}

Shard Shards::shard_at(Count index) const {
  Shard shard = share_;
  shard.index = index;
  return shard;
}

Merged Shards::merge_into(const Folder& out) const {
  if (has_begun_in(out)) return copy_games(out);
  std::vector<std::filesystem::path> made = {out.log(), out.manifest(), out.timing()};
  std::error_code ignored;
  for (auto folder = std::filesystem::absolute(out.path);
       !std::filesystem::exists(std::filesystem::symlink_status(folder, ignored));
       folder = folder.parent_path())
    made.push_back(folder);
  out.create();
  try {
    return copy_games(out);
  } catch (const DamagedLog&) {
    for (const std::filesystem::path& each : made) std::filesystem::remove(each, ignored);
    throw;
  }
}

bool Shards::has_begun_in(const Folder& out) const {
  try {
    return out.has_begun() &&
           !obstacle_to(Joining::Merge, out.read_manifest().respelled(), manifest_);
  } catch (const InputError&) {
    return false;
  }
}

Merged Shards::copy_games(const Folder& out) const {
  const Schedule whole = manifest_.schedule();
  std::deque<Schedule> schedules;
  std::deque<LogReader> logs;
  for (const Folder& folder : folders_) {
    schedules.push_back(whole.only(shard_at(logs.size())));
    logs.emplace_back(folder, manifest_, schedules.back(), Scrutiny::Moves);
  }
  FolderWriter writer(out);
  Scorer scorer(manifest_, whole);
  Record record;
  const auto read = [&](LogReader& log) {
    if (!log.next(record)) log.refuse("the log ends here");
    return log.line();
  };
  const auto next_line = [&] {
    const bool is_shared_out = scorer.games() >= share_.first;
    const std::string_view line =
        read(logs[is_shared_out ? whole.match_of(scorer.games() - share_.first) % logs.size() : 0]);
    for (std::size_t other = 1; other < logs.size() && !is_shared_out; ++other) {
      if (read(logs[other]) != line)
        logs[other].refuse("shard 0 has another game there; give every shard the same --reuse");
    }
    scorer.add(record);
    return line;
  };
  const auto is_done = [&] { return scorer.is_complete() || scorer.games() == share_.end; };
  // What an earlier try wrote is kept. Any other games are the user's own.
  std::uintmax_t kept_bytes = 0;
  std::ifstream earlier(out.log(), std::ios::binary);
  for (std::string line; std::getline(earlier, line) && !earlier.eof();
       kept_bytes += line.size() + 1) {
    if (is_done() || line != next_line())
      throw InputError(fmt::format("--out {} holds other games; give a new or empty folder",
                                   quote(out.path.string())));
  }
  writer.begin(manifest_, kept_bytes);
  while (!is_done()) {
    writer.append(next_line());
    writer.append("\n");
    if (scorer.games() % kGamesBetweenWrites == 0) writer.flush(timing_);
  }
  for (LogReader& log : logs) log.next(record);  // refuses a line too many
  Summary summary = scorer.conclude();
  writer.conclude(summary, timing_);
  return {.summary = std::move(summary), .has_stages_left = !scorer.is_complete()};
}

}  // namespace roundrobin
