#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "engine/platform/signals.hpp"
#include "tournament/cli/command.hpp"
#include "tournament/format/document.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// Results, to standard output. Throws RunFailure.
void print(std::string_view text);

/// One line to standard error.
void tell(std::string_view line);

void warn(const std::vector<std::string>& warnings);

/// The width and the colour that suit standard output.
Style console_style(Format format);

/// Whether standard output and standard error are both terminals.
bool is_all_on_terminal();

/// On a terminal, a bar with the time left; elsewhere, a plain line now and then.
class ProgressLine {
 public:
  struct Screen {
    void (*write)(std::string_view text);
    /// Whether a line can be drawn over.
    bool is_live;
  };

  static Screen standard_error();

  /// `done_before` games took none of its time.
  explicit ProgressLine(bool quiet, Count done_before = 0, Screen screen = standard_error());
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show_games(Count done, Count total);
  /// For work of unknown length.
  void show(const std::string& status);

  /// Before other text goes to the terminal.
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  bool quiet_;
  Screen screen_;
  Count done_before_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point shown_ = began_;
  std::size_t drawn_ = 0;
};

}  // namespace roundrobin
