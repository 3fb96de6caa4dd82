#pragma once

#include <algorithm>

#include "strategies/textbook/declarations.hpp"

namespace roundrobin::othello {

enum class Pick : std::uint8_t { Most, Median, Fewest };

/// Where the wanted number of flips stands in a sorted list of them.
constexpr std::size_t rank_of(Pick pick, std::size_t moves) {
  if (pick == Pick::Fewest) return 0;
  return pick == Pick::Most ? moves - 1 : (moves - 1) / 2;
}

/// Plays a move that turns the wanted number of discs, as `turned` counts them.
template <SearchableGame G, std::invocable<const StateOf<G>&, typename G::Move> Turned>
Player<G> greedy_player(const Options& options, Turned turned) {
  const auto appraise = [=, pick = options.choice<Pick>("pick")](const StateOf<G>& state) {
    std::vector<Score> counts;
    counts.reserve(state.moves().size());
    for (const auto move : state.moves()) counts.push_back(turned(state, move));
    if (counts.empty()) return Appraisal<G>();
    std::ranges::sort(counts);

    Appraisal<G> appraisal{.value = counts[rank_of(pick, counts.size())], .boards = counts.size()};
    for (const auto move : state.moves()) {
      if (turned(state, move) == appraisal.value) appraisal.best.push_back(move);
    }
    return appraisal;
  };
  const auto ties = options.choice<textbook::Ties>("ties");
  return {.choose = [=](const StateOf<G>& state, Turn& turn) -> Decision<G> {
            const auto [best, value, boards] = appraise(state);
            const std::size_t index =
                ties == textbook::Ties::Random ? turn.random.below(best.size()) : 0;
            return {.move = best[index], .boards = boards, .value = value};
          },
          .appraise = appraise};
}

}  // namespace roundrobin::othello
