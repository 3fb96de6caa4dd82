#include "strategies/othello/greedy.hpp"

#include "engine/othello/othello.hpp"

namespace roundrobin::othello {
namespace {

Player<Othello> make(const Options& options) {
  return greedy_player<Othello>(options, [](const View& view, Square move) {
    return std::popcount(view.position.flips(move));
  });
}

const detail::RegisterBuiltIn<Othello> kGreedy(
    {.name = "greedy",
     .help = "chooses by the number of discs turned",
     .options = {Option::choice("pick", "how many discs to turn", {"most", "median", "fewest"}),
                 textbook::ties_option()},
     .presets = {{"easy", "pick=fewest"}, {"medium", "pick=median"}, {"hard", "pick=most"}}},
    make);

}  // namespace
}  // namespace roundrobin::othello
