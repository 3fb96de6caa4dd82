#include "strategies/othello/expert/think.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"
#include "strategies/othello/expert/last_squares.hpp"
#include "strategies/othello/expert/team.hpp"

namespace roundrobin::othello {

SearchResult think(Position position, const SearchPlan& plan) {
  return on_active_path([&]<CodePath Path>() { return think_on<Path>(position, plan); });
}

SearchResult solve(Position position, const SearchPlan& plan) {
  const bool must_pass = position.legal_moves() == 0;
  if (must_pass && position.passed().legal_moves() == 0) return {.value = final_margin(position)};
  SearchPlan to_the_end = plan;
  to_the_end.endgame = kSquares;
  SearchResult found = think(must_pass ? position.passed() : position, to_the_end);
  found.value /= must_pass ? -kDisc : kDisc;
  return found;
}

SearchResult solve_together(Position position, const SolveTerms& terms) {
  const auto take_part = [&](Megabytes table, TeamMember* member) {
    Boards told = 0;
    const auto may_go_on = [&](Boards so_far) {
      if (so_far - told > 1'000'000 && terms.progress)
        terms.progress(so_far - std::exchange(told, so_far));
      return member == nullptr || member->is_needed();
    };
    return solve(position, {.table = table, .may_go_on = may_go_on, .member = member});
  };
  constexpr int kWorthATeamFrom = 18;
  if (position.empties() < kWorthATeamFrom) return take_part(terms.table, nullptr);
  // A member's own table orders the first moves, so its size must not depend on the threads.
  const Megabytes half = std::max<Megabytes>(1, terms.table / 2);
  Team team(half, position.empties());
  const auto join = [&] {
    TeamMember member(team);
    return take_part(half, &member);
  };
  if (terms.threads == 1) return join();
  SearchResult all;
  Workers<SearchResult>(terms.threads, terms.threads, [&](std::size_t, SearchResult& found) {
    found = join();
  }).read_all([&](const SearchResult& found) {
    all = {.move = found.move, .value = found.value, .boards = all.boards + found.boards};
  });
  return all;
}

}  // namespace roundrobin::othello
