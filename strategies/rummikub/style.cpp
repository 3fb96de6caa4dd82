#include "strategies/rummikub/style.hpp"

#include <utility>

namespace roundrobin::rummikub {
namespace {

constexpr std::int64_t kUsualBudget = 2'000;
constexpr std::int64_t kLargestBudget = 200'000;

Decision<Rummikub> decide(Style style, const View& view, Finder finder, Random& random) {
  std::optional<Play> play = style(view, finder, random);
  if (!play && view.rules.must_play) {
    // A play that a repair search missed would still forfeit the game.
    finder.become_exact();
    if (const auto any = finder.largest(view.rack)) play = finder.trimmed(*any);
  }
  return {.move = {.table = play ? play->table : Table{}},
          .boards = finder.expansions(),
          .value = play ? play->placed.size() : 0,
          .moves_found = finder.plays_found()};
}

}  // namespace

std::vector<Option> finder_options() {
  return {Option::choice("finder", "how plays are found", {"exact", "bfs", "astar"}),
          Option::integer("budget", "expansions per search, for bfs and astar", kUsualBudget, 1,
                          kLargestBudget)};
}

Finder finder_for(const View& view, const Options& options) {
  return {view, options.choice<Method>("finder"), static_cast<Boards>(options.integer("budget"))};
}

RegisterStyle::RegisterStyle(std::string name, std::string help, Style style) {
  RegisterStrategy<Rummikub>(
      {.name = std::move(name), .help = std::move(help), .options = finder_options()},
      [style](const Options& options) -> Player<Rummikub> {
        return {.choose = [style, shared = std::make_shared<Options>(options)](const View& view,
                                                                               Turn& turn) {
          return decide(style, view, finder_for(view, *shared), turn.random);
        }};
      });
}

}  // namespace roundrobin::rummikub
