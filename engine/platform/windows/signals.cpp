#include "engine/platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {
namespace {

std::atomic<bool> interrupted = false;
/// Each call of `exit_after` calls off those before it.
std::atomic<unsigned> alarms = 0;
void (*report_crash)(const char* cause) = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  interrupted = true;
  return TRUE;
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
  switch (exception->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW: report_crash("a segmentation fault"); break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: report_crash("an arithmetic fault"); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION: report_crash("an illegal instruction"); break;
    default: break;
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

}  // namespace

void catch_interrupts() { SetConsoleCtrlHandler(on_console_event, TRUE); }

bool is_interrupted() { return interrupted; }

// There is no such limit.
void survive_file_size_limit() {}

void exit_after(unsigned seconds, int status) {
  const unsigned alarm = ++alarms;
  if (seconds == 0) return;
  std::thread([=] {
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    if (alarms == alarm) TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
  }).detach();
}

void on_crash(void (*report)(const char* cause)) {
  report_crash = report;
  SetUnhandledExceptionFilter(on_exception);
  std::signal(SIGABRT, [](int /*signal*/) { report_crash("an abort"); });
}

void write_last_words(std::initializer_list<std::string_view> parts) {
  DWORD written = 0;
  for (const std::string_view part : parts)
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), part.data(), static_cast<DWORD>(part.size()),
              &written, nullptr);
}

void prepare_thread_for_crashes() {
  static thread_local ULONG spare = 0;
  if (spare != 0) return;
  ULONG wanted = spare = 1 << 16;
  SetThreadStackGuarantee(&wanted);
}

}  // namespace roundrobin
