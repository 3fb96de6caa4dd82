#include "tournament/python/watch.hpp"

#include <algorithm>
#include <utility>

namespace roundrobin::python {
namespace {

/// Guarded by the interpreter's lock, which unlike one of ours is safe across a fork.
std::vector<std::weak_ptr<Watch>>& watches() {
  static std::vector<std::weak_ptr<Watch>> list;
  return list;
}

std::shared_ptr<Watch> listed_watch() {
  std::erase_if(watches(), [](const std::weak_ptr<Watch>& each) { return each.expired(); });
  auto watch = std::make_shared<Watch>();
  watches().push_back(watch);
  return watch;
}

}  // namespace

Watch& Watch::of_this_thread() {
  static thread_local const std::shared_ptr<Watch> watch = listed_watch();
  return *watch;
}

std::vector<std::shared_ptr<Watch>> Watch::all() {
  std::vector<std::shared_ptr<Watch>> alive;
  for (const std::weak_ptr<Watch>& each : watches()) {
    if (auto watch = each.lock()) alive.push_back(std::move(watch));
  }
  return alive;
}

void Watch::begin(std::optional<Seconds> limit) {
  limit_.store(limit.value_or(Seconds::max()), std::memory_order_relaxed);
  call_.store(++calls_, std::memory_order_release);
}

Watch::Ending Watch::end() {
  const bool was_late = is_late();
  call_.store(kNone, std::memory_order_release);
  // One that has not been raised yet must not strike other code.
  if (std::exchange(has_exception_, false)) PyThreadState_SetAsyncExc(python_id_, nullptr);
  if (std::exchange(is_cancelled_, false)) return Ending::Cancelled;
  return was_late ? Ending::Late : Ending::InTime;
}

std::optional<Seconds> Watch::look() {
  const CallNumber call = call_;
  const Seconds limit = limit_;
  if (call == kNone || limit == Seconds::max()) return std::nullopt;
  const Clock::time_point now = Clock::now();
  const Seconds cpu = thread_.cpu_time();
  // A gap far longer than a tick means that the whole process was suspended.
  const Seconds gap = std::min<Seconds>(now - std::exchange(seen_at_, now), 4 * kTick);
  const Seconds worked = cpu - std::exchange(seen_cpu_, cpu);
  if (std::exchange(seen_call_, call) != call) {
    spent_ = {};
  } else {
    spent_ += thread_.wants_to_run() ? worked : std::max(worked, gap);
  }
  if (spent_ <= limit) return std::nullopt;
  late_call_ = call;
  return spent_ - limit;
}

void Watch::interrupt_if_late() {
  if (is_late()) raise(host("OutOfTime"));
}

void Watch::cancel() {
  is_cancelled_ = is_calling();
  raise(PyExc_KeyboardInterrupt);
}

void Watch::raise(nb::handle exception) {
  if (call_ == kNone) return;
  has_exception_ = true;
  PyThreadState_SetAsyncExc(python_id_, exception.ptr());
}

}  // namespace roundrobin::python
