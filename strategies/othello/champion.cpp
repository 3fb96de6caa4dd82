#include <algorithm>
#include <optional>

#include "engine/othello/othello.hpp"
#include "strategies/core/time_keeper.hpp"
#include "strategies/othello/champion/engine.hpp"

namespace roundrobin::othello {
namespace {

constexpr Depth kUsualDepth = 4;
constexpr Depth kDeepestSearch = 60;

/// One game's champion. A copy is for another game, and remembers nothing.
class Champion {
 public:
  explicit Champion(const Options& options)
      : time_(options.duration("time")), table_(static_cast<Megabytes>(options.integer("table"))) {
    const auto boards = options.given("boards");
    plan_.depth = static_cast<Depth>(
        options.given("depth").value_or(boards || time_ ? kDeepestSearch : kUsualDepth));
    if (boards) plan_.most_boards = static_cast<Boards>(*boards);
    // A budget may end before the solver has an answer, so it is tried later.
    if (plan_.depth == kDeepestSearch || boards || time_) plan_.solvers_lead = 7;
    rank_contents();  // built now, rather than in a move's time
  }

  Champion(const Champion& other) : time_(other.time_), table_(other.table_), plan_(other.plan_) {}
  Champion& operator=(const Champion&) = delete;

  Decision<Othello> operator()(const View& view, Turn& turn) {
    // The last moves are solved in no time, so the clock is shared among those before.
    constexpr int kSolvedAtOnce = 14;
    ChampionPlan plan = plan_;
    if (keeper_.start(turn, std::max(0, view.position.empties() - kSolvedAtOnce) / 2))
      plan.may_go_on = [this](Boards /*so_far*/) { return keeper_.has_time(); };
    // On a clock, time that is saved goes to later moves.
    if (turn.limits->clock)
      plan.may_deepen = [&] { return !std::has_single_bit(view.legal) && keeper_.has_time(0.5); };
    if (!memory_) memory_.emplace(table_, plan);
    const SearchResult found = think(view.position, plan, *memory_);
    keeper_.stop(turn);
    return {.move = found.move, .boards = found.boards, .value = found.value};
  }

 private:
  std::optional<Seconds> time_;
  Megabytes table_;
  ChampionPlan plan_;
  TimeKeeper keeper_{time_};
  std::optional<ChampionMemory> memory_;
};

const detail::RegisterBuiltIn<Othello> kChampion(
    {.name = "champion",
     .help = "the strongest: a selective search with a small neural network",
     .options = {Option::automatic("depth", "plies to look ahead: 4, or as a budget allows", 1,
                                   kDeepestSearch),
                 textbook::boards_budget(), textbook::time_budget(),
                 Option::integer("table", "megabytes of table in each game", kUsualTable, 1,
                                 kLargestTable)}},
    [](const Options& options) -> Player<Othello> { return {.choose = Champion(options)}; });

}  // namespace
}  // namespace roundrobin::othello
