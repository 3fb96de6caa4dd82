#pragma once

#include <cstdint>
#include <fstream>
#include <string>

#include "tournament/settings/manifest.hpp"
#include "tournament/store/folder.hpp"
#include "tournament/store/line_reader.hpp"

namespace roundrobin {

/// A line of games.jsonl that cannot be what was written. The message gives its number.
class DamagedLog : public InputError {
 public:
  using InputError::InputError;
};

/// Whether each game is also replayed by the rules.
enum class Scrutiny : bool { Form, Moves };

/// Streams the games of a folder, and checks that each is the one that the schedule has next.
class LogReader {
 public:
  /// The manifest and the schedule must outlive the reader. Throws InputError.
  LogReader(const Folder& folder, const Manifest& manifest, Schedule& schedule,
            Scrutiny scrutiny = Scrutiny::Form);

  /// False after the last whole line. Throws DamagedLog.
  bool next(Record& record);

  /// Throws DamagedLog about the line just read.
  [[noreturn]] void refuse(std::string_view cause) const;

  /// The line just read, without its newline.
  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] Count games() const { return games_; }
  /// Of the whole lines so far.
  [[nodiscard]] std::uintmax_t bytes() const { return bytes_; }
  /// Whether the log ended inside a line, as a crash can leave it.
  [[nodiscard]] bool is_torn() const { return !unread_.empty() || is_overlong_; }

  /// The log then seems to end soon.
  void close() { file_.close(); }

 private:
  bool next_line();
  void check(Record& record);

  std::string name_;
  const Manifest& manifest_;
  Schedule& schedule_;
  Scrutiny scrutiny_;
  LineReader reader_;
  std::ifstream file_;
  std::string buffer_;
  std::string_view unread_;
  std::string_view line_;
  bool is_overlong_ = false;
  Count games_ = 0;
  std::uintmax_t bytes_ = 0;
  Record replayed_;
};

}  // namespace roundrobin
