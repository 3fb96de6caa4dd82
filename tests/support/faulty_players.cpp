#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "engine/othello/othello.hpp"
#include "engine/rummikub/rummikub.hpp"
#include "strategies/core/strategy.hpp"
#include "strategies/othello/evaluation.hpp"
#include "strategies/othello/weights.hpp"

namespace roundrobin {
namespace {

using othello::Othello;
using rummikub::Rummikub;

template <Game G>
PlayerMaker<G> always(const Decision<G>& decision) {
  return [=](const Options& /*options*/) -> Player<G> {
    return {.choose = [=](const typename G::View& /*view*/, Turn& /*turn*/) { return decision; }};
  };
}

const RegisterStrategy<Othello> kCheat({.name = "cheat", .help = "plays on the centre"},
                                       always<Othello>({.move = othello::Square{27}}));

const RegisterStrategy<Othello> kThrower(
    {.name = "thrower", .help = "throws"}, [](const Options& /*options*/) -> Player<Othello> {
      return {.choose = [](const othello::View& /*view*/, Turn& /*turn*/) -> Decision<Othello> {
        throw std::runtime_error("a \"bad\"\n\xff day");
      }};
    });

const RegisterStrategy<Othello> kDeaf({.name = "deaf", .help = "never moves, and ignores a stop"},
                                      [](const Options& /*options*/) -> Player<Othello> {
                                        return {.choose = [](const othello::View& /*view*/,
                                                             Turn& /*turn*/) -> Decision<Othello> {
                                          while (true)
                                            std::this_thread::sleep_for(std::chrono::hours(1));
                                        }};
                                      });

enum class Disaster : std::uint8_t { Int, Memory, Exit, Recursion };

[[gnu::noinline]] int recurse(int depth) {
  const volatile int deeper = depth + 1;
  return deeper < 0 ? 0 : recurse(deeper) + deeper;
}

const RegisterStrategy<Othello> kDoomed(
    {.name = "doomed",
     .help = "fails as no exception of the standard's says",
     .options = {Option::choice("by", "how", {"int", "memory", "exit", "recursion"})}},
    [](const Options& options) -> Player<Othello> {
      return {.choose = [by = options.choice<Disaster>("by")](const othello::View& /*view*/,
                                                              Turn& /*turn*/) -> Decision<Othello> {
        if (by == Disaster::Memory) throw std::bad_alloc();
        if (by == Disaster::Exit) std::exit(0);
        throw by == Disaster::Int ? 7 : recurse(0);  // NOLINT(bugprone-std-exception-baseclass)
      }};
    });

const othello::RegisterEvaluation kSegfault("segfault", [](othello::Position position) -> Score {
  return position == othello::kStartPosition ? 0 : std::raise(SIGSEGV);
});

const othello::RegisterEvaluation kAbort("abort", [](othello::Position /*position*/) -> Score {
  std::abort();
});

const RegisterStrategy<Rummikub> kIdle({.name = "idle", .help = "never plays"},
                                       always<Rummikub>({.boards = std::nullopt}));

const RegisterStrategy<Rummikub> kForger(
    {.name = "forger", .help = "lays a whole suit"},
    always<Rummikub>({.move = {.table = {{.numbered = rummikub::whole_suit(0)}}}}));

/// `weighted` with its sign lost.
const othello::RegisterEvaluation kBroken("broken", [](othello::Position position) {
  Score sum = 0;
  for (const othello::Square square : othello::Squares(position.own | position.other))
    sum += othello::weight_of(square);
  return sum;
});

}  // namespace
}  // namespace roundrobin
