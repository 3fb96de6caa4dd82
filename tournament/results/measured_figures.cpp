#include "tournament/results/measured_figures.hpp"

#include <utility>

namespace roundrobin {
namespace {

/// Where code and data happen to lie in memory moves a time by this much from one run to the next.
constexpr double kDrift = 0.006;

using Fraction = std::optional<std::pair<Count, Count>>;

/// Shows `add` the sums of each game's terms. False if any are unknown.
bool sum_by_game(const Measurements& measured, const std::function<Fraction(std::size_t)>& terms_at,
                 const std::function<void(Count part, Count whole)>& add) {
  Count part = 0;
  Count whole = 0;
  for (std::size_t index = 0; index < measured.games.size(); ++index) {
    const Fraction terms = terms_at(index);
    if (!terms) return false;
    part += terms->first;
    whole += terms->second;
    if (index + 1 == measured.games.size() || measured.games[index + 1] != measured.games[index])
      add(std::exchange(part, 0), std::exchange(whole, 0));
  }
  return true;
}

std::optional<Measured> quotient(const Measurements& measured,
                                 const std::function<Fraction(std::size_t)>& terms_at,
                                 double drift) {
  ClusteredMean sums;
  const bool is_known = sum_by_game(measured, terms_at, [&](Count part, Count whole) {
    sums.add(static_cast<double>(part), static_cast<double>(whole));
  });
  if (!is_known || sums.count() == 0) return std::nullopt;
  return Measured{.value = sums.mean(), .interval = sums.interval(drift)};
}

using Amount = std::function<std::optional<Count>(const Answer&)>;

std::optional<Measured> ratio_of(const Measurements& measured, const Series& series,
                                 const Series& other, const Amount& amount, double drift) {
  const auto terms_at = [&](std::size_t index) {
    const auto own = amount(series.answers[index]);
    const auto others = amount(other.answers[index]);
    return own && others ? Fraction({*own, *others}) : std::nullopt;
  };
  return quotient(measured, terms_at, drift);
}

std::optional<Measured> mean_of(const Measurements& measured, const Series& series,
                                const Amount& amount, double drift) {
  const auto terms_at = [&](std::size_t index) {
    const auto own = amount(series.answers[index]);
    return own ? Fraction({*own, 1}) : std::nullopt;
  };
  return quotient(measured, terms_at, drift);
}

bool is_playable(const Measurements& measured, std::size_t index) {
  return !measured.exact || measured.series[*measured.exact].answers[index].value > 0;
}

}  // namespace

std::optional<Measured> boards_ratio(const Measurements& measured, const Series& series,
                                     const Series& other) {
  for (const GameType* game : all_games()) {
    const auto unit = game->about.defaults.unit_of_boards;
    if (game->about.name == measured.game && unit != nullptr &&
        unit(series.spec) != unit(other.spec))
      return std::nullopt;
  }
  return ratio_of(measured, series, other, &Answer::boards, 0);
}

std::optional<Measured> time_ratio(const Measurements& measured, const Series& series,
                                   const Series& other) {
  return ratio_of(measured, series, other, &Answer::nanoseconds, kDrift);
}

std::optional<Measured> boards_per_move(const Measurements& measured, const Series& series) {
  return mean_of(measured, series, &Answer::boards, 0);
}

std::optional<Measured> seconds_per_move(const Measurements& measured, const Series& series) {
  const auto nanoseconds = mean_of(measured, series, &Answer::nanoseconds, kDrift);
  return nanoseconds ? std::optional(nanoseconds->times(1e-9)) : std::nullopt;
}

std::optional<Measured> over_minimal(const Measurements& measured, const Series& series) {
  const auto terms_at = [&](std::size_t index) {
    const Answer& answer = series.answers[index];
    return answer.boards && answer.minimal_boards
               ? Fraction({*answer.boards, *answer.minimal_boards})
               : std::nullopt;
  };
  return quotient(measured, terms_at, 0);
}

std::optional<Measured> share_of(const Measurements& measured, const Series& series,
                                 const Series& other, const Property& holds) {
  const auto terms_at = [&](std::size_t index) -> Fraction {
    if (!is_playable(measured, index)) return std::pair(0, 0);
    const std::optional<bool> answer = holds(series.answers[index], other.answers[index]);
    return answer ? Fraction({Count{*answer}, 1}) : std::nullopt;
  };
  Sample sample;
  const bool is_known = sum_by_game(measured, terms_at, [&](Count part, Count whole) {
    if (whole > 0) sample.add(whole, 2 * part);
  });
  if (!is_known || sample.games() == 0) return std::nullopt;
  return as_measured(sample.pooled_estimate());
}

Count playable_positions(const Measurements& measured) {
  Count playable = 0;
  for (std::size_t index = 0; index < measured.positions.size(); ++index)
    playable += Count{is_playable(measured, index)};
  return playable;
}

}  // namespace roundrobin
