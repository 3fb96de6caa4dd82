#pragma once

#include <string>
#include <vector>

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// Writes the lines of games.jsonl. It does without a JSON library, which would take longer over
/// a line than two random players take over the game.
class LineWriter {
 public:
  explicit LineWriter(const Manifest& manifest);

  /// Replaces `line` with the record and a newline.
  void write(const Record& record, std::string& line) const;

 private:
  std::vector<std::string> quoted_names_;
  bool record_moves_;
  bool has_matches_;
};

}  // namespace roundrobin
