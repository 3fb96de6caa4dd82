#pragma once

#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

#include "tournament/run/schedule.hpp"
#include "tournament/store/folder.hpp"
#include "tournament/store/line_reader.hpp"

namespace roundrobin {

/// A line of games.jsonl that cannot be what was written. The message gives its number.
class DamagedLog : public InputError {
 public:
  using InputError::InputError;
};

/// Streams the games of a folder, and checks that each is the one that the schedule has next.
class LogReader {
 public:
  /// The configuration and the schedule must outlive the reader. Throws InputError.
  LogReader(const Folder& folder, const Config& config, const Schedule& schedule);

  /// False after the last whole line. Throws DamagedLog.
  bool next(Record& record);

  /// Throws DamagedLog about the line just read.
  [[noreturn]] void refuse(std::string_view cause) const;

  /// The line just read, without its newline.
  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] Count games() const { return games_; }
  /// Whether the log ended inside a line, as a crash can leave it.
  [[nodiscard]] bool is_torn() const { return torn_; }

 private:
  std::string name_;
  const Schedule& schedule_;
  LineReader reader_;
  std::ifstream file_;
  std::vector<char> buffer_;
  std::string_view line_;
  Count games_ = 0;
  bool torn_ = false;
};

}  // namespace roundrobin
