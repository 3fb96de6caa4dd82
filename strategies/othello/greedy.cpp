#include <algorithm>

#include "engine/othello/othello.hpp"
#include "strategies/textbook/declarations.hpp"

namespace roundrobin::othello {
namespace {

enum class Pick : std::uint8_t { Most, Median, Fewest };

/// Where the wanted number of flips stands in a sorted list of them.
std::size_t rank_of(Pick pick, std::size_t moves) {
  if (pick == Pick::Fewest) return 0;
  return pick == Pick::Most ? moves - 1 : (moves - 1) / 2;
}

/// The moves that turn the wanted number of discs.
Appraisal<Othello> appraise(const View& view, Pick pick) {
  if (view.legal == 0) return {};
  const auto turned = [&](Square move) { return std::popcount(view.position.flips(move)); };
  std::vector<Score> counts;
  counts.reserve(kSquares);
  for (const Square move : Squares(view.legal)) counts.push_back(turned(move));
  std::ranges::sort(counts);

  Appraisal<Othello> appraisal{.value = counts[rank_of(pick, counts.size())],
                               .boards = counts.size()};
  for (const Square move : Squares(view.legal)) {
    if (turned(move) == appraisal.value) appraisal.best.push_back(move);
  }
  return appraisal;
}

Player<Othello> make(const Options& options) {
  const auto pick = options.choice<Pick>("pick");
  const auto ties = options.choice<textbook::Ties>("ties");
  return {.choose = [=](const View& view, Turn& turn) -> Decision<Othello> {
            const auto [best, value, boards] = appraise(view, pick);
            const std::size_t index =
                ties == textbook::Ties::Random ? turn.random.below(best.size()) : 0;
            return {.move = best[index], .boards = boards, .value = value};
          },
          .appraise = [=](const View& view) { return appraise(view, pick); }};
}

const RegisterStrategy<Othello> kGreedy(
    {.name = "greedy",
     .help = "chooses by the number of discs turned",
     .options = {Option::choice("pick", "how many discs to turn", {"most", "median", "fewest"}),
                 textbook::ties_option()},
     .presets = {{"easy", "pick=fewest"}, {"medium", "pick=median"}, {"hard", "pick=most"}}},
    make);

}  // namespace
}  // namespace roundrobin::othello
