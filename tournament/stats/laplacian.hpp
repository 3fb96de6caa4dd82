#pragma once

// Linear equations on a graph, in time and memory that grow with its links and not with the square
// of its players.

#include <Eigen/Core>
#include <span>
#include <utility>
#include <vector>

#include "tournament/stats/sample.hpp"

namespace roundrobin {

struct Link {
  PlayerId a = 0;
  PlayerId b = 0;
  double weight = 0;
};

/// A row for each player, and a column for each of several problems that are solved side by side.
template <int Lanes>
using PlayerRows =
    Eigen::Array<double, Eigen::Dynamic, Lanes, Lanes == 1 ? Eigen::ColMajor : Eigen::RowMajor>;

/// The matrix that gives each player the weighted sum of its leads over those linked to it.
class Laplacian {
 public:
  static constexpr int kLanes = 8;

  Laplacian(std::size_t players, std::vector<Link> links);

  /// Cheaper than a new one, and as quick to solve while the weights are near the first ones.
  void reweigh(std::vector<Link> links) { links_ = std::move(links); }

  /// Conjugate gradients, until the error is this share of the solution. Each connected group's
  /// sums must add up to 0, and its part of the solution is fixed only up to a constant.
  template <int Lanes>
  [[nodiscard]] PlayerRows<Lanes> solve(PlayerRows<Lanes> sums, double tolerance) const;

 private:
  struct Neighbour {
    PlayerId player = 0;
    double weight = 0;
  };

  /// A player taken out of the graph, with each remaining neighbour's share of its weight.
  struct Elimination {
    PlayerId player = 0;
    double weight = 0;
    std::vector<Neighbour> shares{};
  };

  void factorise(std::size_t players);
  static std::vector<Neighbour> merged(std::span<const Neighbour> links, std::vector<double>& sums);

  template <int Lanes>
  [[nodiscard]] PlayerRows<Lanes> times(const PlayerRows<Lanes>& values) const;
  template <int Lanes>
  [[nodiscard]] PlayerRows<Lanes> solve_roughly(PlayerRows<Lanes> sums) const;

  std::vector<Link> links_;
  std::vector<Elimination> factor_;
};

extern template PlayerRows<1> Laplacian::solve(PlayerRows<1>, double) const;
extern template PlayerRows<Laplacian::kLanes> Laplacian::solve(PlayerRows<kLanes>, double) const;

}  // namespace roundrobin
