#pragma once

#include <string>

#include "tournament/format/document.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/stats/sprt.hpp"

namespace roundrobin {

/// Follows a two-player tally round by round, and says when a sequential test may stop.
class SequentialTest {
 public:
  /// After so many rounds in a row that only repeat games, more would be no use.
  static constexpr Round kMostStaleRounds = 100;

  explicit SequentialTest(const Sprt& sprt) : sprt_(sprt) {}

  /// After each whole round.
  bool is_settled(const Tally& tally);

  /// Whether the old player forfeited, which ends the test and is no evidence about the new one.
  [[nodiscard]] bool is_void() const { return is_void_; }
  [[nodiscard]] double llr() const { return llr_; }
  [[nodiscard]] Verdict verdict() const { return verdict_; }
  [[nodiscard]] std::string status(Count games) const;
  [[nodiscard]] Document report(const Summary& summary) const;

 private:
  Sprt sprt_;
  double llr_ = 0;
  Verdict verdict_ = Verdict::Undecided;
  double fresh_rounds_ = 0;
  Round stale_rounds_ = 0;
  bool is_void_ = false;
};

/// `LL,LD,DD,WD,WW`. Throws InputError.
Pentanomial parse_counts(std::string_view text);

/// The calculator: what the test makes of these counts.
Document report(const Sprt& sprt, const Pentanomial& counts);

}  // namespace roundrobin
