#include "tournament/stats/laplacian.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/core/random.hpp"

namespace roundrobin {
namespace {

template <int Lanes>
using Lane = Eigen::Array<double, 1, Lanes>;

/// Row by row, so that every processor adds in the same order.
template <int Lanes>
Lane<Lanes> inner_product(const PlayerRows<Lanes>& left, const PlayerRows<Lanes>& right) {
  Lane<Lanes> sum = Lane<Lanes>::Zero();
  for (Eigen::Index row = 0; row < left.rows(); ++row) sum += left.row(row) * right.row(row);
  return sum;
}

/// A problem that is solved already takes no further step.
template <int Lanes>
Lane<Lanes> ratio_or_zero(const Lane<Lanes>& part, const Lane<Lanes>& whole) {
  return (whole > 0).select(part / whole, 0);
}

}  // namespace

Laplacian::Laplacian(std::size_t players, std::vector<Link> links) : links_(std::move(links)) {
  factorise(players);
}

// Taking a player out links all its neighbours to each other, which would soon fill the matrix. A
// random tree with the same expected weights stands in for those links (Kyng and Sachdeva's
// approximate Gaussian elimination). What comes of it only guides the search for the exact
// solution.
void Laplacian::factorise(std::size_t players) {
  // Those with few links go first, and each link is kept with its earlier end.
  std::vector<std::size_t> rank(players);
  for (const Link& link : links_) {
    rank[link.a] += players;
    rank[link.b] += players;
  }
  std::vector<PlayerId> order(players);
  std::iota(order.begin(), order.end(), 0);
  for (const PlayerId player : order) rank[player] += player;
  std::ranges::sort(order, {}, [&](PlayerId player) { return rank[player]; });
  std::vector<std::vector<Neighbour>> later(players);
  const auto link = [&](PlayerId a, PlayerId b, double weight) {
    if (rank[a] > rank[b]) std::swap(a, b);
    if (weight > 0) later[a].push_back({.player = b, .weight = weight});
  };
  for (const auto& [a, b, weight] : links_) link(a, b, weight);

  Random random(0);
  std::vector<double> sums(players);
  std::vector<double> running;
  for (const PlayerId player : order) {
    std::vector<Neighbour> neighbours = merged(std::exchange(later[player], {}), sums);
    running.assign(1, 0);
    for (const Neighbour& each : neighbours) running.push_back(running.back() + each.weight);
    const double total = running.back();
    for (std::size_t at = 0; at + 1 < neighbours.size(); ++at) {
      const double heavier = total - running[at + 1];
      const auto drawn = std::upper_bound(running.begin() + static_cast<std::ptrdiff_t>(at) + 2,
                                          running.end() - 1, total - (random.unit() * heavier));
      link(neighbours[at].player,
           neighbours[static_cast<std::size_t>(drawn - running.begin()) - 1].player,
           neighbours[at].weight * heavier / total);
    }
    for (Neighbour& each : neighbours) each.weight /= total;
    factor_.push_back({.player = player, .weight = total, .shares = std::move(neighbours)});
  }
}

/// One for each neighbour, the lightest first. `sums` is all 0 before and after.
std::vector<Laplacian::Neighbour> Laplacian::merged(std::span<const Neighbour> links,
                                                    std::vector<double>& sums) {
  for (const auto& [player, weight] : links) sums[player] += weight;
  std::vector<Neighbour> neighbours;
  for (const Neighbour& each : links) {
    if (const double weight = std::exchange(sums[each.player], 0); weight > 0)
      neighbours.push_back({.player = each.player, .weight = weight});
  }
  std::ranges::stable_sort(neighbours, {}, &Neighbour::weight);
  return neighbours;
}

template <int Lanes>
PlayerRows<Lanes> Laplacian::times(const PlayerRows<Lanes>& values) const {
  PlayerRows<Lanes> sums = PlayerRows<Lanes>::Zero(values.rows(), Lanes);
  for (const auto& [a, b, weight] : links_) {
    const Lane<Lanes> lead = weight * (values.row(a) - values.row(b));
    sums.row(a) += lead;
    sums.row(b) -= lead;
  }
  return sums;
}

template <int Lanes>
PlayerRows<Lanes> Laplacian::solve_roughly(PlayerRows<Lanes> sums) const {
  for (const auto& [player, weight, shares] : factor_) {
    const Lane<Lanes> own = sums.row(player);
    for (const Neighbour& each : shares) sums.row(each.player) += each.weight * own;
  }
  for (std::size_t left = factor_.size(); left > 0; --left) {
    const auto& [player, weight, shares] = factor_[left - 1];
    // The last of each group has no neighbour left, and stays at 0.
    Lane<Lanes> value = sums.row(player) * (weight > 0 ? 1 / weight : 0);
    for (const Neighbour& each : shares) value += each.weight * sums.row(each.player);
    sums.row(player) = value;
  }
  return sums;
}

template <int Lanes>
PlayerRows<Lanes> Laplacian::solve(PlayerRows<Lanes> sums, double tolerance) const {
  constexpr int kMostSteps = 1000;  // a handful is usual
  PlayerRows<Lanes> solution = PlayerRows<Lanes>::Zero(sums.rows(), Lanes);
  PlayerRows<Lanes> rough = solve_roughly(sums);
  PlayerRows<Lanes> direction = rough;
  Lane<Lanes> error = inner_product(sums, direction);
  const Lane<Lanes> enough = tolerance * tolerance * error;
  for (int step = 0; step < kMostSteps && (error > enough).any(); ++step) {
    const PlayerRows<Lanes> effect = times(direction);
    const Lane<Lanes> length = ratio_or_zero(error, inner_product(direction, effect));
    solution += direction.rowwise() * length;
    sums -= effect.rowwise() * length;
    rough = solve_roughly(sums);
    const Lane<Lanes> before = std::exchange(error, inner_product(sums, rough));
    direction = rough + (direction.rowwise() * ratio_or_zero(error, before));
  }
  return solution + rough;  // the last estimate of the error is most of it
}

template PlayerRows<1> Laplacian::solve(PlayerRows<1>, double) const;
template PlayerRows<Laplacian::kLanes> Laplacian::solve(PlayerRows<kLanes>, double) const;

}  // namespace roundrobin
