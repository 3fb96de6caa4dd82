#include "engine/platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#include <xlocale.h>
#endif

#include <algorithm>
#include <array>
#include <climits>
#include <clocale>
#include <fstream>
#include <memory>
#include <thread>

#include "engine/core/text.hpp"

namespace roundrobin {

unsigned usable_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = static_cast<unsigned>(CPU_COUNT(&allowed));
  }
  unsigned quota = 0;
  unsigned period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    cores = std::min(cores, (quota + period - 1) / period);
  }
#endif
  return std::max(cores, 1U);
}

void allow_many_open_files() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
#ifdef __APPLE__
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, OPEN_MAX));
#else
  files.rlim_cur = files.rlim_max;
#endif
  setrlimit(RLIMIT_NOFILE, &files);
}

bool has_address_limit() {
  rlimit space{};
  return getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
}

std::chrono::nanoseconds thread_cpu_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

std::tm local_time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return local;
}

void with_utf8_names(const std::function<void()>& work) {
#ifdef __APPLE__
  constexpr const char* kLocale = "UTF-8";
#else
  constexpr const char* kLocale = "C.UTF-8";
#endif
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, kLocale, nullptr);
  const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> outer(
      uselocale(utf8), uselocale);
  work();
}

std::string processor_name() {
#ifdef __APPLE__
  std::array<char, 256> name{};
  std::size_t size = name.size() - 1;
  if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0)
    return name.data();
#else
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(split(line, ':').back());
  }
#endif
  return "unknown";
}

}  // namespace roundrobin
