#include "tournament/python/background.hpp"

#include <future>
#include <thread>

#include "tournament/python/watch.hpp"

namespace roundrobin::python {
namespace {

using Clock = std::chrono::steady_clock;

/// For work that was told to stop.
constexpr std::chrono::milliseconds kPatience{700};

/// Never destroyed, as work may outlive the interpreter.
std::stop_source& at_exit() {
  static auto* const source = new std::stop_source;
  return *source;
}

std::atomic<int> works_under_way = 0;

struct UnderWay {
  UnderWay() { ++works_under_way; }
  UnderWay(const UnderWay&) = delete;
  UnderWay& operator=(const UnderWay&) = delete;
  ~UnderWay() { --works_under_way; }
};

/// With the user's code that is running now, which may be another call's.
std::vector<std::shared_ptr<Watch>> watches_for(Work kind) {
  return kind == Work::Playing ? Watch::all() : std::vector<std::shared_ptr<Watch>>();
}

/// Lets go of the lock for a tick, or until the work is done.
bool is_done(const std::future<void>& done, bool keeps_time) {
  const auto watches = watches_for(keeps_time ? Work::Playing : Work::Reading);
  const WithoutGil others_go_on;
  if (done.wait_for(kTick) == std::future_status::ready) return true;
  for (const auto& watch : watches) watch->look();
  return false;
}

}  // namespace

void in_background(Work kind, std::function<void(std::stop_token)> work) {
  // A debugger may hold a call for any time.
  const bool keeps_time = kind == Work::Playing && !nb::cast<bool>(host("is_debugging")());
  std::packaged_task<void(std::stop_token)> task([work = std::move(work)](std::stop_token stop) {
    const UnderWay counted;
    work(std::move(stop));
  });
  std::future<void> done = task.get_future();
  std::jthread thread(std::move(task));
  const std::stop_callback stop_at_exit(at_exit().get_token(), [&] { thread.request_stop(); });
  const auto join = [&] {
    const WithoutGil for_its_clean_up;
    thread.join();
  };
  while (!is_done(done, keeps_time)) {
    for (const auto& watch : watches_for(kind)) watch->interrupt_if_late();
    if (PyErr_CheckSignals() == 0) continue;
    nb::python_error interrupt;
    thread.request_stop();
    bool has_stopped = false;
    for (const auto end = Clock::now() + kPatience; !has_stopped && Clock::now() < end;) {
      for (const auto& watch : watches_for(kind)) watch->cancel();
      has_stopped = is_done(done, false);
    }
    has_stopped ? join() : thread.detach();
    interrupt.restore();
    throw nb::python_error();
  }
  join();
  done.get();
}

void stop_all_work() {
  note_exiting_thread();
  at_exit().request_stop();
  for (const auto end = Clock::now() + kPatience; works_under_way > 0 && Clock::now() < end;) {
    for (const auto& watch : Watch::all()) watch->cancel();
    const WithoutGil others_go_on;
    std::this_thread::sleep_for(kTick);
  }
}

}  // namespace roundrobin::python
