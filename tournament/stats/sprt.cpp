#include "tournament/stats/sprt.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace roundrobin {
namespace {

constexpr std::size_t kOutcomes = 5;
using Five = std::array<double, kOutcomes>;

constexpr Five kScores = {0, 0.25, 0.5, 0.75, 1};

/// Stands in for a count of zero, which would make an outcome impossible.
constexpr double kLeastCount = 0.001;

template <std::invocable<std::size_t> Term>
Five each(Term term) {
  return {term(0), term(1), term(2), term(3), term(4)};
}

double sum(const Five& terms) { return std::accumulate(terms.begin(), terms.end(), 0.0); }

/// The likeliest distribution, given the observed one, under which the mean of `g` is 0. `g` must
/// have both signs.
Five fit(const Five& observed, const Five& g) {
  const auto tilted = [&](double lambda) {
    return each([&](std::size_t i) { return observed[i] / (1 + (lambda * g[i])); });
  };
  // The mean falls from one pole to the other, so bisection cannot fail. Stay just inside them.
  double low = -(1 - 1e-15) / std::ranges::max(g);
  double high = -(1 - 1e-15) / std::ranges::min(g);
  for (int halving = 0; halving < 80; ++halving) {
    const double middle = std::midpoint(low, high);
    const Five q = tilted(middle);
    (std::inner_product(q.begin(), q.end(), g.begin(), 0.0) > 0 ? low : high) = middle;
  }
  return tilted(std::midpoint(low, high));
}

Five fit_logistic(const Five& observed, Elo elo) {
  return fit(observed, each([score = score_of(elo)](std::size_t i) { return kScores[i] - score; }));
}

Five fit_normalized(const Five& observed, Elo elo) {
  const double t = std::numbers::sqrt2 * elo * std::numbers::ln10 / 800;
  Five q = {0.2, 0.2, 0.2, 0.2, 0.2};
  for (int round = 0; round < 10; ++round) {
    const double mean = sum(each([&](std::size_t i) { return q[i] * kScores[i]; }));
    const double deviation =
        std::sqrt(sum(each([&](std::size_t i) { return q[i] * std::pow(kScores[i] - mean, 2); })));
    const Five g = each([&](std::size_t i) {
      return kScores[i] - 0.5 -
             (t * deviation / 2 * (1 + std::pow((kScores[i] - mean) / deviation, 2)));
    });
    if (std::ranges::max(g) <= 0 || std::ranges::min(g) >= 0) break;
    const Five before = q;
    q = fit(observed, g);
    if (std::ranges::max(each([&](std::size_t i) { return std::abs(q[i] - before[i]); })) < 1e-9)
      break;
  }
  return q;
}

}  // namespace

double Sprt::llr(const Pentanomial& counts, double weight) const {
  const Five n = each([&](std::size_t i) {
    return counts[i] == 0 ? kLeastCount : weight * static_cast<double>(counts[i]);
  });
  const Five observed = each([&](std::size_t i) { return n[i] / sum(n); });
  const auto fit_at = model == EloModel::Logistic ? fit_logistic : fit_normalized;
  const Five q0 = fit_at(observed, elo0);
  const Five q1 = fit_at(observed, elo1);
  return sum(each([&](std::size_t i) { return n[i] * std::log(q1[i] / q0[i]); }));
}

double Sprt::lower_limit() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_limit() const { return std::log((1 - beta) / alpha); }

Verdict Sprt::verdict(double llr) const {
  if (llr >= upper_limit()) return Verdict::H1;
  return llr <= lower_limit() ? Verdict::H0 : Verdict::Undecided;
}

Verdict Sprt::verdict(const Pentanomial& counts, double weight, double llr) const {
  constexpr Count kShares = 4;
  const Verdict plain = verdict(llr);
  const Count rounds = std::accumulate(counts.begin(), counts.end(), Count{0});
  // With nothing but splits, the LLR is exactly the log of the best chance of such a run.
  const bool is_drawish = counts[2] < rounds && 10 * counts[2] > 7 * rounds;
  if (plain == Verdict::Undecided || !is_drawish) return plain;
  Pentanomial shares = counts;
  for (Count& count : shares) count *= kShares;
  ++(plain == Verdict::H0 ? shares.back() : shares.front());
  return verdict(this->llr(shares, weight / kShares)) == plain ? plain : Verdict::Undecided;
}

}  // namespace roundrobin
