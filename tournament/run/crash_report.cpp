#include "tournament/run/crash_report.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <vector>

namespace roundrobin {
namespace {

constexpr int kRunFailed = 4;

struct FatalSignal {
  int number;
  const char* name;
  struct sigaction before{};
};

std::array<FatalSignal, 5> fatal_signals = {{{SIGSEGV, "a segmentation fault"},
                                             {SIGBUS, "a bus error"},
                                             {SIGFPE, "an arithmetic fault"},
                                             {SIGILL, "an illegal instruction"},
                                             {SIGABRT, "an abort"}}};

void write_last_words(std::string_view text) {
  if (write(STDERR_FILENO, text.data(), text.size()) < 0) _exit(kRunFailed);
}

void on_fatal_signal(int number) {
  for (const FatalSignal& signal : fatal_signals) {
    if (signal.number != number) continue;
    Deciding::report(signal.name);
    sigaction(number, &signal.before, nullptr);
    raise(number);
  }
}

class SpareStack {
 public:
  SpareStack() {
    stack_t present{};
    if (sigaltstack(nullptr, &present) != 0 || present.ss_flags != SS_DISABLE) return;
    bytes_.resize(std::size_t{1} << 16);
    const stack_t spare{.ss_sp = bytes_.data(), .ss_flags = 0, .ss_size = bytes_.size()};
    sigaltstack(&spare, nullptr);
  }
  SpareStack(const SpareStack&) = delete;
  SpareStack& operator=(const SpareStack&) = delete;
  ~SpareStack() {
    const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
    if (!bytes_.empty()) sigaltstack(&none, nullptr);
  }

 private:
  std::vector<char> bytes_;
};

}  // namespace

void Deciding::report(const char* cause) {
  if (current == nullptr) return;
  const Deciding& now = *current;
  current = nullptr;
  static std::atomic_flag is_reporting;
  while (is_reporting.test_and_set()) pause();
  // The heap may be damaged, so what needs none is written first, and the rest may not hang.
  alarm(2);
  for (const auto part :
       std::array<std::string_view, 4>{"\nroundrobin: ", now.player_, " crashed with ", cause})
    write_last_words(part);
  if (now.view_ == nullptr) {
    write_last_words(" as it was set up for the start position, before any game");
  } else {
    const fmt::format_int id(now.id_);
    for (const char* const part : {" in ", now.occasion_, " ", id.c_str(), ", at "})
      write_last_words(part);
    write_last_words(now.describe_(now.view_));
  }
  write_last_words("; fix it and run again\n");
  _exit(kRunFailed);
}

void report_crashes() {
  static std::once_flag once;
  std::call_once(once, [] {
    struct sigaction action{};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = SA_ONSTACK;
    for (FatalSignal& signal : fatal_signals) sigaction(signal.number, &action, &signal.before);
    std::atexit([] { Deciding::report("a call of exit"); });
  });
}

void prepare_thread_for_crashes() { static thread_local const SpareStack stack; }

}  // namespace roundrobin
