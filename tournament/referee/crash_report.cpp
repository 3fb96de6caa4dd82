#include "tournament/referee/crash_report.hpp"

#include <fmt/format.h>
#include <atomic>
#include <cstdlib>
#include <mutex>

namespace roundrobin {

void Deciding::report(const char* cause) {
  constexpr int kRunFailed = 4;
  if (current == nullptr) return;
  const Deciding& now = *current;
  current = nullptr;
  static std::atomic_flag is_reporting;
  while (is_reporting.test_and_set()) is_reporting.wait(true);
  // The heap may be damaged, so what needs none is written first, and the rest may not hang.
  exit_after(2, kRunFailed);
  write_last_words({"\nroundrobin: ", now.player_, " crashed with ", cause});
  if (now.view_ == nullptr) {
    write_last_words({" as it was set up for the start position, before any game"});
  } else {
    write_last_words({" in ", now.occasion_, " ", fmt::format_int(now.id_).c_str(), ", at "});
    write_last_words({now.describe_(now.view_)});
  }
  write_last_words({"; fix it and run again\n"});
  std::_Exit(kRunFailed);
}

void report_crashes() {
  static std::once_flag once;
  std::call_once(once, [] {
    on_crash(Deciding::report);
    std::atexit([] { Deciding::report("a call of exit"); });
  });
}

}  // namespace roundrobin
