#include "engine/platform/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <thread>

#include <sys/resource.h>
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
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

bool has_address_limit() {
  rlimit space{};
  return getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
}

Seed secret_seed() {
  std::random_device device;
  const Seed high = device();
  return ((high << 32) | device()) >> 11;  // 53 bits, which JSON holds exactly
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

Utf8Names::Utf8Names()
    : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), outer_(uselocale(own_)) {}

Utf8Names::~Utf8Names() {
  uselocale(outer_);
  if (own_ != nullptr) freelocale(own_);
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(split(line, ':').back());
  }
  return "unknown";
}

}  // namespace roundrobin
