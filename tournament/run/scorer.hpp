#pragma once

#include <optional>

#include "tournament/run/sequential.hpp"
#include "tournament/store/log_reader.hpp"

namespace roundrobin {

/// Takes a run's games in order, played or stored, and knows when it has had them all.
class Scorer {
 public:
  /// The manifest and the schedule must outlive the scorer.
  Scorer(const Manifest& manifest, const Schedule& schedule)
      : manifest_(manifest), schedule_(schedule), tally_(manifest, schedule) {
    if (manifest.sprt) test_.emplace(*manifest.sprt);
  }

  void add(const Record& record) {
    tally_.add(record);
    if (test_ && tally_.games % schedule_.games_per_round() == 0)
      is_settled_ = test_->is_settled(tally_);
  }

  /// Adds the game just read from the log. Throws DamagedLog if the run was over before it.
  void add_stored(const Record& record, const LogReader& log) {
    if (is_complete()) log.refuse("the test had already ended");
    add(record);
  }

  void add_all(LogReader& log) {
    for (Record record; log.next(record);) add_stored(record, log);
  }

  [[nodiscard]] Count games() const { return tally_.games; }
  [[nodiscard]] bool is_complete() const {
    return is_settled_ || tally_.games == schedule_.games();
  }
  [[nodiscard]] const std::optional<SequentialTest>& test() const { return test_; }

  /// No game may be added after this.
  Summary conclude() {
    tally_.finish();
    Summary summary = summarise(manifest_, tally_);
    summary.encounters = schedule_.encounters();
    if (test_ && test_->verdict() != Verdict::Undecided && tally_.statistics != Statistics::First)
      summary.widen(kWideningAfterVerdict);
    return summary;
  }

 private:
  const Manifest& manifest_;
  const Schedule& schedule_;
  Tally tally_;
  std::optional<SequentialTest> test_;
  bool is_settled_ = false;
};

}  // namespace roundrobin
