#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "tournament/settings/manifest.hpp"

namespace roundrobin {

/// Reads the lines of games.jsonl.
class LineReader {
 public:
  explicit LineReader(const Manifest& manifest);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// Checks the line's form, not its moves. Throws InputError.
  void read(std::string_view line, Record& record);

 private:
  struct Parser;

  Seat seats_;
  bool has_matches_;
  bool has_pictures_;
  std::unordered_map<std::string_view, PlayerId> ids_;
  std::unique_ptr<Parser> parser_;
};

}  // namespace roundrobin
