#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <chrono>
#include <concepts>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <utility>
#include <vector>

#include "engine/core/stop.hpp"

namespace roundrobin {

/// How workers take jobs. With the jobs in rows of `row`, a worker takes `width` neighbours from
/// each of `depth` rows: the same table in several rounds, say, which keeps its programs alive.
struct Blocks {
  std::uint64_t width = 1;
  std::uint64_t depth = 1;
  std::uint64_t row = 1;
};

/// Does jobs 0 to count - 1 on several threads and hands their results to one reader in order.
/// Workers run at most a fixed window ahead of the reader, so memory does not grow with the count.
template <std::default_initializable Result>
class Workers {
 public:
  /// Fills in the result of a job. The result is reused, and still holds an earlier one.
  using Work = std::function<void(std::uint64_t job, Result&)>;

  /// The same for a few neighbours at once. An error counts as that of the first.
  using WorkTogether = std::function<void(std::uint64_t first, std::span<Result* const>)>;

  /// The window, unless blocks need a larger one.
  static constexpr std::size_t kWindow = 2048;

  Workers(std::uint64_t count, unsigned threads, Work work, Blocks blocks = {})
      : Workers(count, threads, one_by_one(std::move(work)), blocks, 1) {}

  /// `together` must divide the blocks' width, and be small beside the window.
  Workers(std::uint64_t count, unsigned threads, WorkTogether work, Blocks blocks,
          std::uint64_t together)
      : count_(count),
        blocks_(blocks),
        together_(together),
        window_(blocks.depth == 1
                    ? kWindow
                    : std::bit_ceil(std::max<std::uint64_t>(kWindow, blocks.depth * blocks.row))),
        work_(std::move(work)),
        slots_(std::min(count, window_)) {
    try {
      while (threads_.size() < std::min<std::uint64_t>(threads, count)) {
        threads_.emplace_back([this] { work_until_done(); });
      }
    } catch (const std::system_error&) {
      if (threads_.empty()) throw;  // with fewer threads the results are the same
    }
  }

  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// Stops the jobs under way, and waits for them to unwind.
  ~Workers() {
    stop();
    for (std::thread& thread : threads_) thread.join();
  }

  /// No result may be read after this.
  void stop() {
    announce(room_, [this] { stop_.request_stop(); });
  }

  [[nodiscard]] bool finished() const { return read_ == count_; }

  /// Waits a moment for the next results, then shows those that are ready to `read`, in order,
  /// until it returns false. Throws what the job threw.
  template <std::predicate<const Result&> Reader>
  void read_some(Reader read) {
    if (!slot(read_).ready) {
      std::unique_lock lock(mutex_);
      results_.wait_for(lock, kPatience, [this] { return slot(read_).ready.load(); });
    }
    bool wanted = true;
    for (const std::uint64_t last = read_ + kBatch; wanted && read_ < last && !finished();
         ++read_) {
      Slot& next = slot(read_);
      if (!next.ready.load(std::memory_order_acquire)) break;
      if (next.error) std::rethrow_exception(next.error);
      wanted = read(std::as_const(next.result));
      next.ready.store(false, std::memory_order_relaxed);
    }
    announce(room_, [this] { freed_ = read_; });
  }

  /// Throws Stopped if this thread is asked to stop.
  template <std::invocable<const Result&> Reader>
  void read_all(Reader read) {
    while (!finished()) {
      throw_if_stopped();
      read_some([&](const Result& result) {
        read(result);
        return true;
      });
    }
  }

 private:
  /// Waking the reader for each result would cost more than a quick job does.
  static constexpr std::size_t kBatch = kWindow / 4;
  static constexpr std::chrono::milliseconds kPatience{20};

  struct alignas(64) Slot {
    Result result{};
    std::exception_ptr error;
    std::atomic<bool> ready = false;
  };

  static WorkTogether one_by_one(Work work) {
    return [work = std::move(work)](std::uint64_t job, std::span<Result* const> results) {
      work(job, *results.front());
    };
  }

  Slot& slot(std::uint64_t job) { return slots_[job & (window_ - 1)]; }

  template <std::invocable Change>
  void announce(std::condition_variable& waiters, Change change) {
    {
      const std::scoped_lock lock(mutex_);
      change();
    }
    waiters.notify_all();
  }

  bool wait_for_room(std::uint64_t job) {
    if (job >= freed_ + window_) {
      results_.notify_all();
      std::unique_lock lock(mutex_);
      room_.wait(lock, [&] { return job < freed_ + window_ || stop_.stop_requested(); });
    }
    return !stop_.stop_requested();
  }

  /// False once there is no more to do.
  bool work_on_block(std::uint64_t block, std::vector<Result*>& results) {
    const std::uint64_t across = blocks_.row / blocks_.width;
    const std::uint64_t first =
        (block / across * blocks_.depth * blocks_.row) + (block % across * blocks_.width);
    for (std::uint64_t row = 0; row < blocks_.depth; ++row) {
      for (std::uint64_t column = 0; column < blocks_.width; column += together_) {
        const std::uint64_t job = first + (row * blocks_.row) + column;
        if (job >= count_) return first < count_;
        const std::uint64_t end = std::min(job + together_, count_);
        if (!wait_for_room(end - 1)) return false;
        do_jobs(job, end, results);
      }
    }
    return true;
  }

  void do_jobs(std::uint64_t first, std::uint64_t end, std::vector<Result*>& results) {
    try {
      results.clear();
      for (std::uint64_t job = first; job < end; ++job) results.push_back(&slot(job).result);
      work_(first, results);
    } catch (...) {
      slot(first).error = std::current_exception();
    }
    for (std::uint64_t job = first; job < end; ++job) {
      slot(job).ready.store(true, std::memory_order_release);
      if (job % kBatch == kBatch - 1) results_.notify_all();
    }
  }

  void work_until_done() {
    const StopScope scope(stop_.get_token());
    std::vector<Result*> results;
    while (work_on_block(claimed_++, results)) {
    }
    announce(results_, [] {});
  }

  std::uint64_t count_;
  Blocks blocks_;
  std::uint64_t together_;
  std::uint64_t window_;
  WorkTogether work_;
  std::vector<Slot> slots_;
  std::atomic<std::uint64_t> claimed_ = 0;
  std::atomic<std::uint64_t> freed_ = 0;
  std::stop_source stop_;
  alignas(64) std::uint64_t read_ = 0;
  std::mutex mutex_;
  std::condition_variable room_;
  std::condition_variable results_;
  std::vector<std::thread> threads_;
};

}  // namespace roundrobin
