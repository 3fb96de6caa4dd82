#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// Watches the games as they are played for what the user should hear of at once, and tells each
/// thing once for a player.
class Incidents {
 public:
  /// The manifest must outlive this.
  explicit Incidents(const Manifest& manifest)
      : manifest_(manifest), players_(manifest.players.size()) {}

  void add(const Record& record);

  /// Those since the last call.
  std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  struct Watched {
    Count timeouts_in_a_row = 0;
    bool is_told_of_hanging = false;
    bool is_told_of_retry = false;
  };

  const Manifest& manifest_;
  std::vector<Watched> players_;
  std::vector<std::string> warnings_;
};

}  // namespace roundrobin
