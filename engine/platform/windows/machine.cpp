#include "engine/platform/machine.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <thread>

#include "engine/core/text.hpp"
#include "engine/platform/windows/win32.hpp"

namespace roundrobin {
namespace {

using std::chrono::nanoseconds;
using std::chrono::steady_clock;

/// Of the counter by which Windows charges threads, whose rate is constant.
double nanoseconds_per_cycle() {
  const auto began = steady_clock::now();
  const std::uint64_t first = __builtin_ia32_rdtsc();
  std::this_thread::sleep_for(std::chrono::milliseconds(2));
  const std::chrono::duration<double, std::nano> passed = steady_clock::now() - began;
  return passed.count() / static_cast<double>(__builtin_ia32_rdtsc() - first);
}

}  // namespace

unsigned usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return std::max(allowed == 0 ? std::thread::hardware_concurrency()
                               : static_cast<unsigned>(std::popcount(allowed)),
                  1U);
}

// Handles have no limit to speak of.
void allow_many_open_files() {}

bool has_address_limit() { return false; }

// GetThreadTimes moves in steps of 16 ms, which is longer than most moves.
nanoseconds thread_cpu_time() {
  ULONG64 cycles = 0;
  // Wine counts none, so there a thread seems never to wait.
  static const bool counts_cycles =
      QueryThreadCycleTime(GetCurrentThread(), &cycles) != FALSE && cycles > 0;
  if (!counts_cycles) return steady_clock::now().time_since_epoch();
  static const double rate = nanoseconds_per_cycle();
  QueryThreadCycleTime(GetCurrentThread(), &cycles);
  return nanoseconds(static_cast<std::int64_t>(rate * static_cast<double>(cycles)));
}

std::tm local_time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_s(&local, &now);
  return local;
}

void with_utf8_names(const std::function<void()>& work) { work(); }

std::string processor_name() {
  std::array<wchar_t, 256> name{};
  DWORD size = sizeof name;
  if (RegGetValueW(HKEY_LOCAL_MACHINE, LR"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                   L"ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(),
                   &size) != ERROR_SUCCESS)
    return "unknown";
  return std::string(trim(to_narrow(name.data())));
}

}  // namespace roundrobin
