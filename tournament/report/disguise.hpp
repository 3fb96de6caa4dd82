#pragma once

#include <deque>

#include "tournament/results/timing.hpp"
#include "tournament/store/log_reader.hpp"

namespace roundrobin {

/// Who a report is for. By default, whoever made the run.
struct Audience {
  bool is_public = false;
  /// It is then that player's view.
  std::optional<std::string> player{};

  /// The players, and those that could not start, who must go by an alias.
  [[nodiscard]] std::vector<std::string> hidden_in(const Manifest& run) const;
};

/// A run with some players under aliases, and without their specs and all that they printed. The
/// order of the players and of the games would give a roster's order away, so it is changed too.
class Disguise {
 public:
  Disguise(const Manifest& run, Aliases aliases);

  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] bool hides_anyone() const { return !aliases_.empty(); }
  [[nodiscard]] std::string name_of(const std::string& player) const;

  [[nodiscard]] Timing shown(Timing timing) const;
  [[nodiscard]] std::vector<Encounter> shown(std::vector<Encounter> encounters) const;
  /// Changes the games of one round.
  void show(std::deque<Record>& round) const;

 private:
  Manifest manifest_;
  Aliases aliases_;
  // By the stored id.
  std::vector<PlayerId> new_ids_;
  std::vector<bool> is_hidden_;
};

/// A log as it looks in a disguise. Both must outlive this.
class DisguisedLog {
 public:
  DisguisedLog(LogReader& log, const Disguise& disguise) : log_(log), disguise_(disguise) {}

  bool next(Record& record);
  [[nodiscard]] Count games() const { return games_; }

 private:
  LogReader& log_;
  const Disguise& disguise_;
  std::deque<Record> round_;
  /// The first game of the next round.
  std::optional<Record> ahead_;
  Count games_ = 0;
};

}  // namespace roundrobin
