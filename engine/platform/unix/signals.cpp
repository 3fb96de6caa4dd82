#include "engine/platform/signals.hpp"

#include <unistd.h>
#include <array>
#include <atomic>
#include <csignal>
#include <memory>

namespace roundrobin {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> status_at_alarm = 0;
void (*report_crash)(const char* cause) = nullptr;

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

void on_fatal_signal(int number) {
  for (const FatalSignal& signal : fatal_signals) {
    if (signal.number != number) continue;
    report_crash(signal.name);
    sigaction(number, &signal.before, nullptr);
    raise(number);
  }
}

void handle(int signal, void (*handler)(int), int flags, struct sigaction* before = nullptr) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, before);
}

class SpareStack {
 public:
  SpareStack() {
    stack_t present{};
    if (sigaltstack(nullptr, &present) != 0 || present.ss_flags != SS_DISABLE) return;
    bytes_ = std::make_unique_for_overwrite<Bytes>();  // whose pages cost nothing until a crash
    stack_t spare{};  // whose members each system has in another order
    spare.ss_sp = bytes_.get();
    spare.ss_size = sizeof(Bytes);
    sigaltstack(&spare, nullptr);
  }
  SpareStack(const SpareStack&) = delete;
  SpareStack& operator=(const SpareStack&) = delete;
  ~SpareStack() {
    stack_t none{};
    none.ss_flags = SS_DISABLE;
    none.ss_size = sizeof(Bytes);  // which macOS checks even now
    if (bytes_) sigaltstack(&none, nullptr);
  }

 private:
  using Bytes = std::array<char, std::size_t{1} << 16>;

  std::unique_ptr<Bytes> bytes_;
};

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM})
    handle(signal, [](int /*signal*/) { interrupted = true; }, SA_RESTART);
}

bool is_interrupted() { return interrupted; }

void survive_file_size_limit() { handle(SIGXFSZ, SIG_IGN, 0); }

void exit_after(unsigned seconds, int status) {
  status_at_alarm = status;
  handle(SIGALRM, [](int /*signal*/) { _exit(status_at_alarm); }, 0);
  alarm(seconds);
}

void on_crash(void (*report)(const char* cause)) {
  report_crash = report;
  for (FatalSignal& signal : fatal_signals)
    handle(signal.number, on_fatal_signal, SA_ONSTACK, &signal.before);
}

void write_last_words(std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (write(STDERR_FILENO, part.data(), part.size()) < 0) return;
  }
}

void prepare_thread_for_crashes() { static thread_local const SpareStack stack; }

}  // namespace roundrobin
