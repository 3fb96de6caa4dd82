// `eval=mix`: a weighted sum of the features that courses teach.

#include "strategies/othello/variants/evaluations.hpp"

namespace roundrobin::othello {
namespace {

struct Feature {
  const char* name;
  const char* help;
  double usual_weight;
  /// The largest lead in it, on any board.
  int most;
};

constexpr int kMostSquares = kLargestSize * kLargestSize;
constexpr std::array<Feature, 6> kFeatures = {
    {{"discs", "the worth of a disc", 0, kMostSquares},
     {"mobility", "of a legal move", 5, kMostSquares},
     {"frontier", "of a disc beside an empty square", -3, kMostSquares},
     {"corners", "of a corner", 30, 4},
     {"x-squares", "of a disc diagonally next to an empty corner", -25, 4},
     {"stable", "of a disc that can never be turned", 8, kMostSquares}}};

/// Those that, along every axis, are at the edge, in a full line, or beside another such disc.
template <SquareSet Bits>
Bits stable_among(const Grid<Bits>& grid, const Bits& discs, const Bits& taken) {
  const Bits empty = grid.all & ~taken;
  for (Bits stable{};;) {
    const Bits unsafe = grid.on_any_axis([&](auto way) {
      const typename decltype(way)::Back back;
      const Bits open = grid.all & ~stable;
      return (grid.rows(empty, taken, way) | grid.rows(empty, taken, back)) & grid.step(open, way) &
             grid.step(open, back);
    });
    if ((discs & ~unsafe) == stable) return stable;
    stable = discs & ~unsafe;
  }
}

struct Mix {
  template <SquareSet Bits>
  Score operator()(const Grid<Bits>& grid, const Bits& own, const Bits& other) const {
    const Bits taken = own | other;
    const Bits empty = grid.all & ~taken;
    const auto lead_on = [&](const Bits& set) {
      return count_of(own & set) - count_of(other & set);
    };
    // In the order of kFeatures. One without weight is not worked out.
    std::size_t feature = 0;
    Score sum = 0;
    const auto add = [&](const auto& lead) {
      if (const Score weight = weights[feature++]; weight != 0) sum += weight * lead();
    };
    add([&] { return lead_on(taken); });
    const auto moves_of = [&](const Bits& discs) {
      return count_of(grid.legal_moves(discs, taken & ~discs));
    };
    add([&] { return moves_of(own) - moves_of(other); });
    add([&] { return lead_on(grid.neighbours(empty)); });
    add([&] { return lead_on(grid.corners); });
    add([&] { return lead_on(grid.neighbours(grid.corners & empty) & grid.inner); });
    add([&] { return lead_on(stable_among(grid, own, taken) | stable_among(grid, other, taken)); });
    return sum;
  }

  std::vector<Score> weights;
};

/// And the largest sum that they can give.
std::pair<std::vector<double>, double> real_weights(const Options& options) {
  std::vector<double> weights;
  double most = 0;
  for (const Feature& feature : kFeatures)
    most += feature.most * std::abs(weights.emplace_back(options.real(feature.name)));
  return {weights, most};
}

Mix make_mix(const Options& options) {
  const auto [weights, most] = real_weights(options);
  return {whole_weights(weights, most)};
}

struct RegisterMix {
  RegisterMix() {
    constexpr double kHeaviest = 1e6;
    std::vector<Option> options;
    options.reserve(kFeatures.size());
    for (const Feature& feature : kFeatures)
      options.push_back(
          Option::real(feature.name, feature.help, feature.usual_weight, -kHeaviest, kHeaviest));
    register_on_any_board("mix", options, make_mix);
  }
};

const RegisterMix kMix;

}  // namespace

std::vector<std::string> mix_warnings(const Options& player) {
  if (!std::ranges::all_of(kFeatures, [&](const Feature& each) { return player.has(each.name); }))
    return {};
  const auto [weights, most] = real_weights(player);
  return rounding_warnings(weights, most);
}

}  // namespace roundrobin::othello
