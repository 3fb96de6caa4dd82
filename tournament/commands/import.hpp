#pragma once

#include <map>
#include <string>
#include <vector>

#include "tournament/settings/config.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin {

/// Games from other programs' files, as a result folder would hold them.
class Collection {
 public:
  /// Of the configuration, only the game, its rules and the command matter.
  explicit Collection(Config config);

  /// Throws InputError if the file as a whole is bad.
  void add(GameFile& file);

  /// As `--anchor` gives it, once all the games are in. Throws InputError.
  void set_anchor(std::string_view text);

  [[nodiscard]] const Config& config() const { return config_; }
  [[nodiscard]] const std::vector<Record>& games() const { return games_; }
  /// Of what had to be assumed.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// For each game that cannot be used, where it is and why not.
  [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }

 private:
  [[nodiscard]] Record replay(const FiledGame& filed) const;
  [[nodiscard]] Record replay(const PlayProgress& progress,
                              const std::optional<Forfeit>& why) const;
  PlayerId id_of(const std::string& name);

  Config config_;
  std::map<std::string, PlayerId> ids_;
  std::vector<Record> games_;
  std::vector<std::string> skipped_;
  Count nameless_games_ = 0;
  /// Those that stop early with a winner, and no reason.
  Count unexplained_games_ = 0;
  std::string doubt_;
};

}  // namespace roundrobin
