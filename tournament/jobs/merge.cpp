#include "tournament/jobs/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>

#include "engine/core/text.hpp"
#include "tournament/jobs/scorer.hpp"
#include "tournament/store/folder_writer.hpp"
#include "tournament/store/manifest.hpp"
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

/// What a shard has in common with the others of its run.
Config without_index(Config config) {
  config.shard.index = 0;
  return config;
}

std::vector<FieldDifference> differences_of_run(const Config& one, const Config& other) {
  std::vector<FieldDifference> found = differences(one, other);
  std::erase_if(found, [](const FieldDifference& each) {
    return each.field == "program_files" || each.field == "statistics";
  });
  return found;
}

/// The configuration that most of the folders have, so that the odd one out gets the blame.
Config commonest_config(const std::vector<Folder>& folders) {
  std::map<std::size_t, std::size_t> votes;
  std::size_t most = 0;
  std::optional<Config> commonest;
  for (const Folder& folder : folders) {
    if (!folder.has_begun()) continue;
    Config config = without_index(folder.read_config());
    const std::size_t count = ++votes[std::hash<std::string>()(manifest_text(config))];
    if (count > most) commonest = std::move(config);
    most = std::max(most, count);
  }
  return commonest ? *commonest : folders.front().read_config();
}

}  // namespace

Shards::Shards(const std::vector<Folder>& folders, bool assumes_unchanged)
    : config_(commonest_config(folders)), folders_(config_.shard.count) {
  if (config_.is_imported || config_.sprt)
    throw InputError("merge joins the shards of one `run`; give folders that --shard wrote");
  const Schedule schedule(config_);
  const Count count = config_.shard.count;
  timing_.players.resize(config_.players.size());
  std::vector<std::string> faults;
  Statistics statistics = Statistics::Current;
  for (const Folder& folder : folders) {
    const std::string name = folder.path.string();
    if (!folder.has_begun()) {
      faults.push_back(name + " is not a result folder");
      continue;
    }
    const Config config = folder.read_config();
    if (const auto found = differences_of_run(config_, without_index(config)); !found.empty()) {
      faults.push_back(fmt::format("{} is from another configuration, with {} {} rather than {}",
                                   name, found[0].field, found[0].second, found[0].first));
      continue;
    }
    if (const auto file = assumes_unchanged ? std::nullopt : differing_file(config, config_)) {
      faults.push_back(
          fmt::format("{} is from another configuration, as the file {} differs (if that changes "
                      "no move, add --assume-unchanged)",
                      name, *file));
    }
    const std::string shard = fmt::format("shard {}/{}", config.shard.index, count);
    Folder& place = folders_[config.shard.index];
    if (!place.path.empty()) {
      faults.push_back(
          fmt::format("{} is duplicated, in {} and {}", shard, place.path.string(), name));
      continue;
    }
    place = folder;
    // Their forfeits stay marked as doubtful, for --resume and --reuse.
    if (config.statistics == Statistics::First) statistics = Statistics::First;
    if (const Count games = lines_in(folder.log()); games < schedule.games_of(config.shard)) {
      faults.push_back(fmt::format("{} in {} is unfinished, with {} of {} games (resume it)", shard,
                                   name, games, schedule.games_of(config.shard)));
    }
    timing_.add(read_timing(folder, config));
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
  config_.shard = {};
  config_.statistics = statistics;
}

Summary Shards::merge_into(const Folder& out) const {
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
    return out.has_begun() && differences_of_run(out.read_config(), config_).empty();
  } catch (const InputError&) {
    return false;
  }
}

Summary Shards::copy_games(const Folder& out) const {
  const Schedule whole(config_);
  std::deque<Schedule> schedules;
  std::deque<LogReader> logs;
  for (const Folder& folder : folders_) {
    schedules.push_back(whole.only({.index = logs.size(), .count = folders_.size()}));
    logs.emplace_back(folder, config_, schedules.back(), Scrutiny::Moves);
  }
  FolderWriter writer(out);
  Scorer scorer(config_, whole);
  Record record;
  const auto next_line = [&] {
    LogReader& log = logs[whole.match_of(scorer.games()) % logs.size()];
    if (!log.next(record)) log.refuse("the log ends here");
    scorer.add(record);
    return log.line();
  };
  // What an earlier try wrote is kept. Any other games are the user's own.
  std::uintmax_t kept_bytes = 0;
  std::ifstream earlier(out.log(), std::ios::binary);
  for (std::string line; std::getline(earlier, line) && !earlier.eof();
       kept_bytes += line.size() + 1) {
    if (scorer.is_complete() || line != next_line())
      throw InputError(fmt::format("--out {} holds other games; give a new or empty folder",
                                   quote(out.path.string())));
  }
  writer.begin(config_, kept_bytes);
  while (!scorer.is_complete()) {
    writer.append(next_line());
    writer.append("\n");
    if (scorer.games() % kGamesBetweenWrites == 0) writer.flush(timing_);
  }
  for (LogReader& log : logs) log.next(record);  // refuses a line too many
  Summary summary = scorer.conclude();
  writer.conclude(summary, timing_);
  return summary;
}

}  // namespace roundrobin
