#include "tournament/commands/solve.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/othello/expert/think.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin {
namespace {

/// Each further empty square takes nearly three times as long.
constexpr int kEmptiesInAnHour = 30;
constexpr int kEmptiesInALifetime = 40;

int empties_of(const othello::View& view) { return view.position.empties(); }

std::vector<othello::View> read_problems(const SolvePlan& plan) {
  std::vector<othello::View> views;
  GameFile file(find_game(othello::Othello::kName), plan.file);
  file.for_each_line("position", plan.plies, [&](std::string_view line) {
    check_position_count(views.size() + 1);
    views.push_back(othello::Othello::read_view({}, line));
  });
  const auto hardest = std::ranges::max_element(views, {}, empties_of);
  if (const int empties = empties_of(*hardest); empties > kEmptiesInAnHour) {
    file.warnings.push_back(fmt::format("position {} has {} empty squares, and {}; Ctrl-C stops",
                                        hardest - views.begin() + 1, empties,
                                        empties > kEmptiesInALifetime
                                            ? "is unlikely ever to be solved"
                                            : "may take hours or years"));
  }
  plan.warn(file.warnings);
  return views;
}

std::string solution_line(const othello::View& view, const othello::SearchResult& found) {
  Datum move;
  if (othello::Othello::prospect(view) != Prospect::Over)
    move = view.legal == 0 ? "pass" : othello::to_text(found.move);
  return render_line({.fields = {{"score", std::int64_t{found.value}},
                                 {"move", move},
                                 {"boards", count_cell(found.boards).datum},
                                 {"empties", std::int64_t{empties_of(view)}}}});
}

}  // namespace

bool solve_positions(const SolvePlan& plan, const Sink& sink) {
  const othello::Megabytes table = parse_bytes("--table", plan.table.value_or("64M")) >> 20;
  if (table > othello::kLargestTable)
    throw InputError(fmt::format("--table is at most {}M; give less", othello::kLargestTable));
  const std::vector<othello::View> views = read_problems(plan);

  std::atomic<Boards> boards = 0;
  Workers<othello::SearchResult> workers(
      views.size(), plan.threads, [&](std::size_t index, othello::SearchResult& found) {
        Boards counted = 0;
        const auto may_go_on = [&](Boards so_far) {
          if (so_far - counted > 1'000'000) boards += so_far - std::exchange(counted, so_far);
          return true;
        };
        found = othello::solve(views[index].position, {.table = table, .may_go_on = may_go_on});
      });
  for (std::size_t done = 0; done < views.size();) {
    if (!plan.watch(fmt::format("position {} of {}, with {} empty squares; {} boards so far",
                                done + 1, views.size(), empties_of(views[done]),
                                with_commas(boards))))
      return false;
    workers.read_some([&](const othello::SearchResult& found) {
      sink(solution_line(views[done++], found));
      return true;
    });
  }
  return true;
}

}  // namespace roundrobin
