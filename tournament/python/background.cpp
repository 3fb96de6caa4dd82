#include "tournament/python/background.hpp"

#include <future>
#include <thread>

#include "tournament/python/watch.hpp"

namespace roundrobin::python {
namespace {

/// With the user's code that is running now, which may be another call's.
std::vector<std::shared_ptr<Watch>> watches_for(Work kind) {
  return kind == Work::Playing ? Watch::all() : std::vector<std::shared_ptr<Watch>>();
}

/// Lets go of the lock for a tick, or until the work is done.
bool is_done(const std::future<void>& done, Work kind) {
  const auto watches = watches_for(kind);
  const nb::gil_scoped_release others_go_on;
  if (done.wait_for(kTick) == std::future_status::ready) return true;
  for (const auto& watch : watches) watch->look();
  return false;
}

}  // namespace

void in_background(Work kind, std::function<void(std::stop_token)> work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kPatience{700};
  std::packaged_task<void(std::stop_token)> task(std::move(work));
  std::future<void> done = task.get_future();
  std::jthread thread(std::move(task));
  const auto join = [&] {
    const nb::gil_scoped_release for_its_clean_up;
    thread.join();
  };
  while (!is_done(done, kind)) {
    for (const auto& watch : watches_for(kind)) watch->interrupt_if_late();
    if (PyErr_CheckSignals() == 0) continue;
    nb::python_error interrupt;
    thread.request_stop();
    bool has_stopped = false;
    for (const auto end = Clock::now() + kPatience; !has_stopped && Clock::now() < end;) {
      for (const auto& watch : watches_for(kind)) watch->cancel();
      has_stopped = is_done(done, kind);
    }
    has_stopped ? join() : thread.detach();
    interrupt.restore();
    throw nb::python_error();
  }
  join();
  done.get();
}

}  // namespace roundrobin::python
