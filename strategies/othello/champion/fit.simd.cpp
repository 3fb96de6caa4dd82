#include "strategies/othello/champion/fit.hpp"

#include <cmath>

#include "strategies/othello/champion/network.hpp"
#include "strategies/othello/expert/midgame.hpp"

namespace roundrobin::othello {
ROUNDROBIN_BEGIN_PATH
namespace {

using Channels = NetworkFit::Channels;

class Descent {
 public:
  Descent(NetworkFit& fit, std::span<const Example> examples, Random random)
      : fit_(fit), examples_(examples), random_(random), upcoming_(&draw()) {}

  double run(std::size_t lessons, float pace) {
    set_rates(lessons / 8);
    double squares = 0;
    Lesson next = prepare();
    for (std::size_t done = 0; done < lessons; ++done) {
      // The next lesson's rows are fetched while this one is learnt.
      const Lesson lesson = std::exchange(next, prepare());
      const float error = step(lesson, pace);
      squares += error * error;
    }
    return std::sqrt(squares / static_cast<double>(lessons));
  }

 private:
  static constexpr float kRowRate = 0.0003F;
  static constexpr float kOutputRate = 0.0004F;
  /// A row in more than this share of the examples learns more slowly.
  static constexpr float kCommon = 0.0002F;
  /// A larger error counts as this many discs.
  static constexpr float kLargestError = 14;
  static constexpr float kLargestWeight = (kRowScale - 1.0F) / kRowScale;

  struct Lesson {
    std::array<std::uint32_t, Features::kCount> rows;
    std::size_t empty;
    float margin;
  };

  const Example& draw() { return examples_[random_.below(examples_.size())]; }

  Lesson prepare() {
    const auto [position, margin] = *std::exchange(upcoming_, &draw());
    __builtin_prefetch(upcoming_);
    const Features features(patterns_, position, legal_moves(position));
    Lesson lesson{
        .rows = {}, .empty = static_cast<std::size_t>(empties(position)), .margin = margin};
#pragma GCC unroll 53
    for (std::size_t feature = 0; feature < Features::kCount; ++feature)
      lesson.rows[feature] = fit_.shared[features.row(feature)];
    for (const std::uint32_t row : lesson.rows) {
      __builtin_prefetch(&fit_.rows[row].front());
      __builtin_prefetch(&fit_.rows[row].back());
      __builtin_prefetch(&rates_[row]);
    }
    return lesson;
  }

  void set_rates(std::size_t sample) {
    for (std::size_t seen = 0; seen <= sample; ++seen) {
      for (const std::uint32_t row : prepare().rows) ++rates_[row];
    }
    const float common = kCommon * static_cast<float>(sample + 1);
    for (float& rate : rates_) rate = kRowRate * std::sqrt(common / (common + rate));
  }

  [[nodiscard, gnu::always_inline]] std::array<Channels, kRegions> sums_of(
      const Lesson& lesson) const {
    std::array<Channels, kRegions> sums{};
#pragma GCC unroll 53
    for (std::size_t feature = 0; feature < Features::kCount; ++feature) {
      const Channels& row = fit_.rows[lesson.rows[feature]];
      for (std::size_t c = 0; c < kChannels; ++c) sums[kRegionOf[feature]][c] += row[c];
    }
    return sums;
  }

  /// Moves each weight that the lesson uses against its gradient, and returns the error before.
  float step(const Lesson& lesson, float pace) {
    const std::array<Channels, kRegions> sums = sums_of(lesson);
    Channels& output = fit_.outputs[lesson.empty];
    std::array<Channels, kSides> active;
    Channels squares{};
    for (std::size_t side = 0; side < kSides; ++side) {
      const std::array regions = regions_around(side);
      for (std::size_t c = 0; c < kChannels; ++c) {
        const float sum =
            sums[regions[0]][c] + sums[regions[1]][c] + sums[regions[2]][c] + sums[regions[3]][c];
        active[side][c] = sum > 0 ? sum : 0;
        squares[c] += active[side][c] * active[side][c];
      }
    }
    float estimate = fit_.biases[lesson.empty];
    for (std::size_t c = 0; c < kChannels; ++c) estimate += squares[c] * output[c];
    const float error = lesson.margin - estimate;
    const float push = pace * std::clamp(error, -kLargestError, kLargestError);

    std::array<Channels, kRegions> gradients{};
    for (std::size_t side = 0; side < kSides; ++side) {
      for (const std::size_t region : regions_around(side)) {
        for (std::size_t c = 0; c < kChannels; ++c)
          gradients[region][c] += 2 * push * output[c] * active[side][c];
      }
    }
    for (std::size_t c = 0; c < kChannels; ++c) output[c] += kOutputRate * push * squares[c];
    fit_.biases[lesson.empty] += kOutputRate * push;
    for (std::size_t feature = 0; feature < Features::kCount; ++feature) {
      Channels& row = fit_.rows[lesson.rows[feature]];
      const float rate = rates_[lesson.rows[feature]];
      for (std::size_t c = 0; c < kChannels; ++c) {
        const float moved = row[c] + (rate * gradients[kRegionOf[feature]][c]);
        const float capped = moved < kLargestWeight ? moved : kLargestWeight;
        row[c] = capped > -kLargestWeight ? capped : -kLargestWeight;
      }
    }
    return error;
  }

  NetworkFit& fit_;
  std::span<const Example> examples_;
  Random random_;
  const Example* upcoming_;
  std::vector<float> rates_ = std::vector<float>(kRows);
  Patterns patterns_;
};

double descend(NetworkFit& fit, std::span<const Example> examples, std::size_t lessons, float pace,
               Random random) {
  return Descent(fit, examples, random).run(lessons, pace);
}

SearchResult deepen(const NetworkWeights& weights, Position position, Depth depth) {
  TranspositionTables tables(kUsualTable, (2 * depth) + 2);
  const std::function<bool(Boards)> always;
  Budget budget(std::numeric_limits<Boards>::max(), always);
  Midgame midgame(Network(weights), tables.midgame, budget);
  SearchResult best{.move = first_square(legal_moves(position))};
  if (depth == 0) return {.value = midgame.value(position, 0, 0, 0)};
  for (Depth pass = 2 - (depth % 2); pass <= depth; pass += 2)
    midgame.improve(position, pass, best);
  return best;
}

}  // namespace
ROUNDROBIN_END_PATH

template <CodePath Path>
double NetworkTraining<Path>::learn(NetworkFit& fit, std::span<const Example> examples,
                                    std::size_t lessons, float pace, Random random) {
  return descend(fit, examples, lessons, pace, random);
}

template <CodePath Path>
SearchResult NetworkTraining<Path>::search_in_full(const NetworkWeights& weights, Position position,
                                                   Depth depth) {
  return deepen(weights, position, depth);
}

template struct NetworkTraining<ROUNDROBIN_THIS_PATH>;

}  // namespace roundrobin::othello
