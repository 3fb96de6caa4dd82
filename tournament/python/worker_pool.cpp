#include "tournament/python/worker_pool.hpp"

#include <condition_variable>
#include <list>
#include <mutex>

#include "engine/platform/system.hpp"
#include "strategies/core/python_spec.hpp"
#include "tournament/python/interpreter.hpp"
#ifndef _WIN32
#include "tournament/python/worker.hpp"
#endif

namespace roundrobin::python {
namespace {

/// Windows cannot fork, and games that shared the interpreter would share its random numbers.
class OneAtATime final : public Referee {
 public:
  explicit OneAtATime(std::unique_ptr<Referee> referee) : referee_(std::move(referee)) {}

  void play(const Opening& opening, PlayMode mode, Record& record) const override {
    const std::scoped_lock lock(mutex_);
    referee_->play(opening, mode, record);
  }

  [[nodiscard]] PerSeat<Audit> audit(const Opening& opening, const Record& stored,
                                     AuditMode mode) const override {
    const std::scoped_lock lock(mutex_);
    return referee_->audit(opening, stored, mode);
  }

 private:
  std::unique_ptr<Referee> referee_;
  mutable std::mutex mutex_;
};

#ifndef _WIN32
class WorkerPool final : public Referee {
 public:
  /// `needs_python` is by player.
  WorkerPool(const GameType& game, Terms terms, const std::vector<Spec>& players,
             std::vector<bool> needs_python, unsigned size)
      : here_(game.referee(terms, players)), needs_python_(std::move(needs_python)) {
    terms.limits.processes = game.seats(terms.rules);  // each has outside programs of its own
    const std::unique_ptr<Referee> there = game.referee(terms, players);
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const Spec& player : players) names.push_back(player.name());
    // All now: a process forked while games are under way would inherit their threads' locks.
    while (idle_.size() < size) idle_.emplace_back(*there, names);
  }

  void play(const Opening& opening, PlayMode mode, Record& record) const override {
    if (needs_python(record.fixture)) {
      Loan(*this).worker().play(opening, mode, record);
    } else {
      here_->play(opening, mode, record);
    }
  }

  [[nodiscard]] PerSeat<Audit> audit(const Opening& opening, const Record& stored,
                                     AuditMode mode) const override {
    return needs_python(stored.fixture) ? Loan(*this).worker().audit(opening, stored, mode)
                                        : here_->audit(opening, stored, mode);
  }

 private:
  class Loan {
   public:
    explicit Loan(const WorkerPool& pool) : pool_(pool) {
      std::unique_lock lock(pool.mutex_);
      pool.returned_.wait(lock, [&] { return !pool.idle_.empty(); });
      lent_.splice(lent_.end(), pool.idle_, pool.idle_.begin());
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() {
      const std::scoped_lock lock(pool_.mutex_);
      pool_.idle_.splice(pool_.idle_.begin(), lent_);
      pool_.returned_.notify_one();
    }

    Worker& worker() { return lent_.front(); }

   private:
    const WorkerPool& pool_;
    std::list<Worker> lent_;
  };

  [[nodiscard]] bool needs_python(const Fixture& fixture) const {
    return std::ranges::any_of(std::span(fixture.players).first(fixture.seats),
                               [&](PlayerId id) -> bool { return needs_python_[id]; });
  }

  std::unique_ptr<Referee> here_;
  std::vector<bool> needs_python_;
  mutable std::mutex mutex_;
  mutable std::condition_variable returned_;
  mutable std::list<Worker> idle_;
};
#endif

}  // namespace

std::unique_ptr<Referee> referee_on_all_cores(const GameType& game, const Terms& terms,
                                              const std::vector<Spec>& players,
                                              [[maybe_unused]] unsigned threads) {
  std::vector<bool> needs_python;
  needs_python.reserve(players.size());
  for (const Spec& player : players)
    needs_python.push_back(game.about.name == kPython || python_code_in(player.to_string()));
  const auto uses_workers = [] {
    const Gil gil;
    return nb::cast<bool>(host("uses_workers")());
  };
  if (std::ranges::count(needs_python, true) == 0 || !uses_workers())
    return game.referee(terms, players);
  if (kIsWindows) return std::make_unique<OneAtATime>(game.referee(terms, players));
#ifndef _WIN32
  return std::make_unique<WorkerPool>(game, terms, players, needs_python, threads);
#endif
}

}  // namespace roundrobin::python
