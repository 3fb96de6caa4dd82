#include "tournament/stats/paired.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace roundrobin {

void PairedSample::add(Count games, Count half_points_before, Count half_points_after) {
  const auto full = static_cast<double>(2 * games);
  const double gain =
      (static_cast<double>(half_points_after) - static_cast<double>(half_points_before)) / full;
  ++rounds_;
  if (half_points_after != half_points_before) ++differing_rounds_;
  games_ += games;
  before_ += static_cast<double>(half_points_before) / full;
  gain_ += gain;
  gain_squared_ += gain * gain;
}

double PairedSample::score_before() const {
  return before_ / static_cast<double>(std::max<Count>(rounds_, 1));
}

double PairedSample::score_after() const {
  return (before_ + gain_) / static_cast<double>(std::max<Count>(rounds_, 1));
}

double PairedSample::p_of_loss() const { return p_of_as_much_as(-gain_); }

double PairedSample::p_of_change() const {
  return std::min(1.0, 2 * p_of_as_much_as(std::abs(gain_)));
}

double PairedSample::p_of_as_much_as(double shift) const {
  if (differing_rounds_ == 0) return 1;
  // The sign-flip test in its normal form. Giving back one typical difference corrects for
  // continuity, and keeps it honest when only a few rounds differ.
  const double z =
      (shift / std::sqrt(gain_squared_)) - (1 / std::sqrt(static_cast<double>(differing_rounds_)));
  return std::erfc(z / std::numbers::sqrt2) / 2;
}

EloChange PairedSample::change() const {
  // Half a point keeps a sweep finite.
  const double least = 0.5 / static_cast<double>(games_ + 1);
  const auto elo_at = [&](double score) { return elo_of(std::clamp(score, least, 1 - least)); };
  const auto change_to = [&](double score) { return elo_at(score) - elo_at(score_before()); };
  EloChange result{.elo = change_to(score_after())};
  if (rounds_ < 2) return result;

  // An imagined round, in which each pair of games is won or lost instead at random, stands for
  // what was too rare to see.
  const auto rounds = static_cast<double>(rounds_);
  const double imagined = std::min(1.0, 2 * rounds / static_cast<double>(games_));
  const double scatter = gain_squared_ - (gain_ * gain_ / rounds) + imagined;
  const double reach = kZ95 * std::sqrt(scatter / (rounds * (rounds - 1)));
  if (score_after() - reach > least) result.low = change_to(score_after() - reach);
  if (score_after() + reach < 1 - least) result.high = change_to(score_after() + reach);
  return result;
}

std::vector<bool> significant_together(const std::vector<double>& p_values, double rate) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return p_values[i]; });
  std::vector<bool> significant(p_values.size());
  std::size_t left = order.size();
  for (const std::size_t i : order) {
    if (p_values[i] * static_cast<double>(left--) > rate) break;
    significant[i] = true;
  }
  return significant;
}

}  // namespace roundrobin
