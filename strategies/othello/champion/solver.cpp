#include "strategies/othello/champion/solver.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"
#include "strategies/othello/champion/engine.hpp"
#include "strategies/othello/expert/team.hpp"

namespace roundrobin::othello {
namespace {

/// Tells of its progress, and goes on while its search is needed.
std::function<bool(Boards)> watcher(const SolveTerms& terms, const TeamMember* member) {
  return [&terms, member, told = Boards{0}](Boards so_far) mutable {
    if (so_far - told > 1'000'000 && terms.progress)
      terms.progress(so_far - std::exchange(told, so_far));
    return member == nullptr || member->is_needed();
  };
}

SearchResult solve_in_team(Position position, const SolveTerms& terms) {
  // A member's own table orders the first moves, so its size must not depend on the threads.
  const Megabytes half = std::max<Megabytes>(1, terms.table / 2);
  Team team(half, position.empties());
  const auto join = [&] {
    TeamMember member(team);
    const int empty = position.empties();
    ChampionMemory memory(half, {.depth = empty - 10});
    return think(position,
                 {.depth = empty - 14, .may_go_on = watcher(terms, &member), .member = &member},
                 memory);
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

}  // namespace

SearchResult solve_together(Position position, const SolveTerms& terms) {
  constexpr int kWorthATeamFrom = 18;
  const bool must_pass = position.legal_moves() == 0;
  const Position to_search = must_pass ? position.passed() : position;
  if (position.empties() < kWorthATeamFrom || to_search.legal_moves() == 0)
    return solve(position, {.table = terms.table, .may_go_on = watcher(terms, nullptr)});
  SearchResult found = solve_in_team(to_search, terms);
  found.value /= must_pass ? -kFineDisc : kFineDisc;
  return found;
}

}  // namespace roundrobin::othello
