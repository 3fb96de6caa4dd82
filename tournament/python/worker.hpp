#pragma once

// A forked copy of the interpreter, which plays whole games. It has every function that the
// original had, those of a notebook too, so nothing is pickled.

#include "engine/platform/unix/fork.hpp"
#include "tournament/referee/game_type.hpp"

namespace roundrobin::python {

/// Nothing here needs the lock held. Its members do as a Referee's do, for one thread at a time.
class Worker {
 public:
  /// The players' names are for messages.
  Worker(const Referee& referee, std::vector<std::string> names);

  void play(const Opening& opening, PlayMode mode, Record& record);
  PerSeat<Audit> audit(const Opening& opening, const Record& stored, AuditMode mode);

 private:
  /// Prints what the process prints meanwhile. Throws what it threw, and RunFailure if it dies.
  template <std::default_initializable Reply>
  Reply ask(const std::string& request, const Fixture& fixture);
  [[noreturn]] void report_death(const Fixture& fixture);

  std::vector<std::string> names_;
  std::optional<Fork> process_;
  /// Why it can play no more.
  std::string failure_;
};

}  // namespace roundrobin::python
