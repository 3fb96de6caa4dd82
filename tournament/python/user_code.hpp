#pragma once

// Finding and calling the user's functions and classes.

#include <map>

#include "strategies/core/strategy.hpp"
#include "tournament/python/watch.hpp"

namespace roundrobin::python {

/// What a piece of code is for. _host.py has the same numbers.
enum class Purpose : std::uint8_t { Strategy, Evaluation, Game };

/// The option `code`, which brings one for each of the code's keyword arguments.
Option code_option(Purpose purpose);

/// A Python function of no arguments. It gives the strategy or evaluation for a new game, or the
/// start of a game. Needs no lock. Throws InputError.
Held maker_in(const Options& options, Purpose purpose);

/// What PythonHost::sources asks for. Needs no lock. Throws InputError.
std::map<std::string, std::string> sources_of(const std::string& code);

/// What went wrong in the user's code. It is no std::exception, which a search would blame on the
/// game.
struct Mistake {
  End end;
  std::string cause;
  std::string traceback{};
};

/// Throws a Mistake. If the user is debugging, or the exception is a game's, throws RunFailure.
[[noreturn]] void blame(End end, const std::string& cause, nb::handle exception = nb::none());

namespace detail {
[[noreturn]] void blame_for(Watch::Ending ending, std::optional<Seconds> limit,
                            nb::handle exception);
}

/// Does work that runs the user's code. Throws as `blame` does if that raises an exception or is
/// late, and Stopped after Ctrl-C.
template <std::invocable Work>
auto watched(Work work, std::optional<Seconds> limit = std::nullopt) {
  Watch& watch = Watch::of_this_thread();
  watch.begin(limit);
  auto result = [&] {
    try {
      return work();
    } catch (const nb::python_error& error) {
      const Watch::Ending ending = watch.end();
      detail::blame_for(ending, limit, exception_in(error));
    } catch (...) {
      wait_if_exiting();
      watch.end();
      throw;
    }
  }();
  if (const Watch::Ending ending = watch.end(); ending != Watch::Ending::InTime)
    detail::blame_for(ending, limit, nb::none());
  return result;
}

/// The boards that Python code has made on this thread.
inline thread_local Boards boards_made = 0;

/// A strategy or an evaluation. Like a Player, it is copied for each game before it is used.
class Function {
 public:
  /// Needs no lock.
  Function(const Options& options, Purpose purpose) : maker_(maker_in(options, purpose)) {}

  /// Does the work of one decision, in which Python's random numbers follow from the seed. Needs no
  /// lock, and holds it for the work. A Mistake becomes a Fault.
  static void decide(Turn& turn, Seed seed, const std::function<void()>& work);

  /// Only during a decision.
  nb::object operator()(nb::handle board, const Turn& turn);

 private:
  Held maker_;
  Held made_;
};

}  // namespace roundrobin::python
