#include "tournament/commands/dry_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

constexpr double kShortestSeconds = 0.5;
constexpr double kLongestSeconds = 2;
constexpr Count kEnoughGames = 500;

}  // namespace

DryRun::DryRun(const Config& config, Count stored)
    : config_(config),
      threads_(config.threads),
      stored_(stored),
      schedule_(config.schedule()),
      referee_(config.referee()),
      workers_(schedule_.games() - stored, threads_, [this](Count job, Record& record) {
        // Steps of a large prime spread the first jobs over all the tables.
        constexpr Count kStride = 1'000'003;
        const Count period = schedule_.period();
        const Count index = (job / period * period) + (job % period * kStride % period);
        record.fixture = schedule_.fixture(schedule_.id_at(index % schedule_.games_paired()));
        referee_->play(schedule_.opening(record.fixture.round), {}, record);
        ++finished_;
      }) {
  const auto began = std::chrono::steady_clock::now();
  while (!workers_.finished() &&
         seconds_ < (sampled_ < kEnoughGames ? kLongestSeconds : kShortestSeconds)) {
    workers_.read_some([](const Record& /*record*/) { return true; });
    sampled_ = finished_;
    seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  }
}

Document DryRun::report() const {
  const Count games = schedule_.games() - stored_;
  // With few games finished, those still under way may be far longer.
  const bool is_floor = sampled_ < std::min<Count>(games, Count{4} * threads_);
  const double estimate =
      seconds_ * static_cast<double>(games) /
      std::max(1.0, static_cast<double>(std::min(games, sampled_ + (is_floor ? threads_ : 0))));
  Document document{.fields = {{"games", count_cell(games).datum},
                               {"players", count_cell(config_.players.size()).datum},
                               {"threads", count_cell(threads_).datum},
                               {"sampled_games", count_cell(sampled_).datum},
                               {"estimated_seconds", data_cell(estimate).datum},
                               {"estimate_is_lower_bound", is_floor},
                               {"stored_games", count_cell(stored_).datum}}};
  const std::string how =
      config_.has_stages()
          ? fmt::format(", stage by stage{}",
                        config_.kind == ScheduleKind::Knockout ? ", and any tie-breaks" : "")
          : fmt::format(": {} at each of {}", config_.games_per_table(),
                        counted(schedule_.games_per_round() / config_.seats(), "table"));
  document.say(fmt::format("{} games between {}{}.", schedule_.games(),
                           counted(config_.players.size(), "player"), how));
  if (stored_ > 0)
    document.say(fmt::format("{} are stored, which leaves {} to play.", stored_, games));
  document.say(
      fmt::format("Estimated time: {} {} on {}, from {} played in {}. Nothing was written.",
                  is_floor ? "at least" : "about", duration(estimate), counted(threads_, "thread"),
                  counted(sampled_, "game"), duration(seconds_)));
  return document;
}

}  // namespace roundrobin
