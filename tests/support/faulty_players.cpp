#include <stdexcept>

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
