#pragma once

#include "tournament/results/summary.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// A student's games against one opponent. The student is player 0.
struct Match {
  /// It may hold further games, which a longer match once needed.
  Folder folder;
  /// Of the games that count.
  Summary summary;
  std::size_t looks;
  /// Why the games may have been unfair.
  std::optional<std::string> caveat{};

  [[nodiscard]] const PairSummary& result() const { return summary.pairs.at(0); }
  [[nodiscard]] bool is_in_doubt(double threshold) const;
};

/// Plays the configuration's two players in that folder, going on from the games that it has, up to
/// the first look that leaves no threshold in doubt. Throws Stopped, InputError or RunFailure.
Match play_match(const Config& config, const Folder& folder, const std::vector<Count>& looks,
                 const std::vector<double>& thresholds);

}  // namespace roundrobin
