#include "strategies/textbook/declarations.hpp"

#include <algorithm>

namespace roundrobin::textbook {
namespace {

std::vector<Option> search_options(Option eval, Depth usual_depth) {
  constexpr Depth kDeepest = 60;
  return {Option::integer("depth", "plies to look ahead", usual_depth, 1,
                          std::max(kDeepest, usual_depth)),
          std::move(eval), ties_option()};
}

}  // namespace

Option ties_option() {
  return Option::choice("ties", "which of several best moves to play", {"first", "random"});
}

Declaration declare_random() {
  return {.name = "random", .help = "any legal move, each as likely"};
}

Declaration declare_minimax(Option eval, Depth usual_depth) {
  return {.name = "minimax",
          .help = "searches every line to a fixed depth",
          .options = search_options(std::move(eval), usual_depth)};
}

Declaration declare_alphabeta(Option eval, Depth usual_depth) {
  return {.name = "alphabeta",
          .help = "minimax's result, without the lines that cannot matter",
          .options = search_options(std::move(eval), usual_depth),
          .presets = {{"alphabeta-random", "ties=random"}}};
}

Declaration declare_mcts() {
  return {
      .name = "mcts",
      .help = "Monte Carlo tree search, with random playouts",
      .options = {
          Option::automatic("playouts", "for each move: 1000, or as time allows", 1, kMostPlayouts),
          Option::duration("time", "a budget for each move, which makes games unrepeatable")}};
}

}  // namespace roundrobin::textbook
