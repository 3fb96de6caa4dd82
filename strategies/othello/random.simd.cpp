#include "engine/othello/kernels/lanes.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

Decision<Othello> choose(const View& view, Turn& turn) {
  const auto choices = static_cast<std::size_t>(count(view.legal));
  return {.move = nth_square(view.legal, turn.random.below(choices))};
}

Appraisal<Othello> appraise(const View& view) {
  Appraisal<Othello> appraisal;
  for (const Square move : Squares(view.legal)) appraisal.best.push_back(move);
  return appraisal;
}

Player<Othello> make(const Options& /*options*/) {
  return {.choose = choose, .appraise = appraise};
}

}  // namespace
ROUNDROBIN_END_PATH

namespace {

const RegisterStrategy<Othello> kRandom({.name = "random",
                                         .help = "any legal move, each as likely",
                                         .path = ROUNDROBIN_THIS_PATH},
                                        make);

}  // namespace
}  // namespace roundrobin::othello
