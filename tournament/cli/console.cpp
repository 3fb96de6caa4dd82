#include "tournament/cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <utility>
#include "engine/core/error.hpp"
#include "engine/platform/terminal.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kUsualWidth = 80;
constexpr std::size_t kNarrowest = 40;
constexpr std::size_t kBarWidth = 24;
constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr std::chrono::seconds kLogInterval{30};

std::size_t width_of(Stream stream) { return terminal_width(stream).value_or(kUsualWidth); }

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void write_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw RunFailure("cannot write to standard output");
  }
}

void tell(std::string_view line) { write_error(printable(line) + '\n'); }

void warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) tell("warning: " + warning);
}

Style console_style(Format format) {
  const bool colour = is_terminal(Stream::Output) && environment("NO_COLOR").empty() &&
                      environment("TERM") != "dumb";
  return {.format = format,
          .width = std::max(width_of(Stream::Output), kNarrowest),
          .colour = colour ? Colour::On : Colour::Off};
}

bool is_all_on_terminal() { return is_terminal(Stream::Output) && is_terminal(Stream::Errors); }

ProgressLine::Screen ProgressLine::standard_error() {
  return {.write = write_error, .is_live = is_terminal(Stream::Errors)};
}

ProgressLine::ProgressLine(bool quiet, Count done_before, Screen screen)
    : quiet_(quiet), screen_(screen), done_before_(done_before) {}

ProgressLine::~ProgressLine() { wipe(); }

void ProgressLine::wipe() {
  if (drawn_ > 0) screen_.write('\r' + std::string(std::exchange(drawn_, 0), ' ') + '\r');
}

void ProgressLine::show_games(Count done, Count total) {
  const double share = static_cast<double>(done) / static_cast<double>(total);
  const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
  const std::string bar(static_cast<std::size_t>(share * kBarWidth), '#');
  show(fmt::format("[{:-<{}}] {:3.0f}%  {}/{} games  ETA {}", bar, kBarWidth, 100 * share,
                   with_commas(done), with_commas(total),
                   done == done_before_
                       ? "unknown"
                       : duration(std::max(1.0, seconds * static_cast<double>(total - done) /
                                                    static_cast<double>(done - done_before_)))));
}

void ProgressLine::show(const std::string& status) {
  if (quiet_ || Clock::now() - shown_ < (screen_.is_live ? kRedrawInterval : kLogInterval)) return;
  shown_ = Clock::now();
  if (!screen_.is_live) {
    screen_.write(printable(status) + '\n');
    return;
  }
  // Spaces wipe the last line, so no escape code is needed.
  const std::size_t width = width_of(Stream::Errors) - 1;
  drawn_ = std::min(std::max(drawn_, status.size()), width);
  screen_.write(fmt::format("\r{:{}.{}}", status, drawn_, width));
}

}  // namespace roundrobin
