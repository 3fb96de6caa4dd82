#include "strategies/othello/variants/evaluations.hpp"

#include <fmt/format.h>

#include <cmath>

#include "strategies/othello/weights.hpp"

namespace roundrobin::othello {
namespace {

using WideGrid = Grid<WideBitboard>;

Score disc_lead(const Variant& board) { return count_of(board.own()) - count_of(board.other()); }

/// The squares of `harmless` weigh 5.
Score classic_lead(const Variant& board, const WideBitboard& harmless) {
  const auto weight = [&](std::size_t bit) { return classic_weight(bit, board.grid().size); };
  return weighted_lead(board.own() & ~harmless, board.other() & ~harmless, weight) +
         (5 * (count_of(board.own() & harmless) - count_of(board.other() & harmless)));
}

Score weighted(const Variant& board) { return classic_lead(board, {}); }

Score modified(const Variant& board) {
  const WideGrid& grid = board.grid();
  return classic_lead(board, grid.neighbours(grid.corners & (board.own() | board.other())));
}

/// Discs are a burden where the fewer win.
textbook::RegisterEvaluation<Variant> register_by_goal(const char* name,
                                                       Score (*lead)(const Variant&)) {
  return {name, [=](const Variant& board) {
            return board.lower_score_wins() ? -lead(board) : lead(board);
          }};
}

[[maybe_unused]] const std::array kByGoal = {register_by_goal("discs", disc_lead),
                                             register_by_goal("weighted", weighted),
                                             register_by_goal("modified", modified)};

const textbook::RegisterEvaluation<Variant> kMobility("mobility", [](const Variant& board) {
  return static_cast<Score>(board.moves().size());
});

}  // namespace

Score classic_weight(std::size_t bit, int size) {
  const auto inwards = [=](std::size_t line) {
    return std::min({static_cast<int>(line), size - 1 - static_cast<int>(line), 3});
  };
  return weight_of(static_cast<Square>((8 * inwards(bit / WideGrid::kStride)) +
                                       inwards(bit % WideGrid::kStride)));
}

std::vector<std::string> rounding_warnings(std::span<const double> weights, double most) {
  const std::vector<Score> whole = whole_weights(weights, most);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (whole[at] == 0 && weights[at] != 0)
      return {fmt::format("the weight {} is so small beside the others that it counts as 0",
                          weights[at])};
  }
  return {};
}

std::vector<Score> whole_weights(std::span<const double> weights, double most) {
  // Rounding adds at most a half for each square of each of a few sets.
  constexpr double kRoom = kWin - 1000;
  constexpr double kFinest = 1e100;
  double scale = 1;
  const auto is_whole = [&](double weight) {
    return std::abs((weight * scale) - std::round(weight * scale)) <=
           1e-9 * std::abs(weight * scale);
  };
  while (most * scale > kRoom) scale /= 10;
  while (!std::ranges::all_of(weights, is_whole) && most * scale * 10 <= kRoom && scale < kFinest)
    scale *= 10;
  std::vector<Score> whole;
  whole.reserve(weights.size());
  for (const double weight : weights)
    whole.push_back(static_cast<Score>(std::lround(weight * scale)));
  return whole;
}

}  // namespace roundrobin::othello
