// Rosenbloom's evaluation for Iago (1982), with the figures that chapter 18 of Norvig's Paradigms
// of AI Programming gives for it.

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/othello/kernels/moves.hpp"
#include "strategies/othello/evaluation.hpp"

namespace roundrobin::othello {
namespace {

/// The top edge, from a1 to h1, and then b2 and g2. Its other three images are found by turning the
/// board.
constexpr Bitboard kRank = 0xff;
constexpr Bitboard kEdge = kRank | bit(Square{9}) | bit(Square{14});
constexpr Bitboard kEnds = 0x81;
constexpr std::size_t kEdgeSquares = 10;

constexpr std::size_t packed(Bitboard set) {
  return (set & kRank) | ((set >> 1) & 0x100) | ((set >> 5) & 0x200);
}

constexpr Bitboard unpacked(std::size_t set) {
  return (set & kRank) | ((set & 0x100) << 1) | ((set & 0x200) << 5);
}

constexpr auto kInBase3 = [] {
  std::array<std::uint16_t, std::size_t{1} << kEdgeSquares> numbers{};
  for (std::size_t set = 1; set < numbers.size(); ++set)
    numbers[set] = static_cast<std::uint16_t>((std::size_t{3} * numbers[set / 2]) + (set % 2));
  return numbers;
}();

constexpr std::size_t index_of(Position edge) {
  return kInBase3[packed(edge.own)] + (std::size_t{2} * kInBase3[packed(edge.other)]);
}

/// The corner beside b2 or g2, and the reverse.
constexpr Bitboard partner_of(Square square) {
  return (static_cast<int>(square) % 8 < 4 ? 0x0201 : 0x4080) ^ bit(square);
}

/// What one of the side to move's discs is worth, by how easily it could be turned along the edge.
Score worth_of_disc(Position edge, Square square) {
  const Bitboard empty = ~(edge.own | edge.other) & kRank;
  if ((bit(square) & kEnds) != 0) return 700;
  if ((bit(square) & kRank) == 0) return (partner_of(square) & empty) != 0 ? -2000 : 0;

  Bitboard run = bit(square);
  for (int step = 0; step < 6; ++step) run |= neighbours(run) & edge.own & kRank;
  const Bitboard ends = neighbours(run) & kRank & ~run;
  const int file = std::min(static_cast<int>(square), 7 - static_cast<int>(square));
  const bool is_stable = (run & kEnds) != 0 || empty == 0;
  if (is_stable) return file == 1 ? 1200 : 1000;
  const bool is_unstable = count(ends & empty) == 1;
  return is_unstable ? std::array{0, -25, 75, 50}[static_cast<std::size_t>(file)] : 200;
}

Score static_worth(Position edge) {
  Score sum = 0;
  for (const Square square : Squares(edge.own)) sum += worth_of_disc(edge, square);
  for (const Square square : Squares(edge.other)) sum -= worth_of_disc(edge.passed(), square);
  return sum;
}

/// The chance that the rest of the board lets the side to move play on an empty square.
double chance_of_move(Position edge, Square square) {
  if ((bit(square) & kRank) == 0) return 0.5;
  if (flips(edge, square) != 0) return 1;
  if ((bit(square) & kEnds) != 0) {
    if ((partner_of(square) & edge.other) != 0) return 0.9;
    return (partner_of(square) & edge.own) != 0 ? 0.001 : 0.1;
  }
  constexpr std::array<std::array<double, 3>, 3> kByNeighbours = {
      {{0.1, 0.4, 0.7}, {0.05, 0.3}, {0.01}}};
  const auto beside = [&](Bitboard discs) {
    return static_cast<std::size_t>(count(neighbours(bit(square)) & kRank & discs));
  };
  return kByNeighbours[beside(edge.own)][beside(edge.other)] /
         (flips(edge.passed(), square) != 0 ? 2 : 1);
}

/// The side to move takes the best of the moves that turn out to be possible, or leaves the edge.
Score expected_worth(Position edge, const std::vector<Score>& table) {
  std::vector<std::pair<Score, double>> prospects = {{table[index_of(edge)], 1}};
  for (const Square square : Squares(kEdge & ~(edge.own | edge.other)))
    prospects.emplace_back(-table[index_of(after(edge, square))], chance_of_move(edge, square));
  std::ranges::sort(prospects, std::greater());
  double worth = 0;
  double undecided = 1;
  for (const auto& [value, chance] : prospects) {
    worth += undecided * chance * value;
    undecided -= undecided * chance;
  }
  return static_cast<Score>(std::lrint(worth));
}

std::vector<Score> make_edge_table() {
  std::vector<Position> edges;
  for (std::size_t own = 0; own < kInBase3.size(); ++own) {
    for (std::size_t other = 0; other < kInBase3.size(); ++other) {
      if ((own & other) == 0) edges.push_back({.own = unpacked(own), .other = unpacked(other)});
    }
  }
  // The fullest first, since each looks ahead to fuller ones.
  std::ranges::stable_sort(edges, {}, [](Position edge) { return empties(edge); });
  std::vector<Score> table(edges.size());
  for (const Position edge : edges) table[index_of(edge)] = static_worth(edge);
  for (int pass = 0; pass < 5; ++pass) {
    for (const Position edge : edges) {
      if (edge != Position{}) table[index_of(edge)] = expected_worth(edge, table);
    }
  }
  return table;
}

Score edge_stability(Position position) {
  static const std::vector<Score> table = make_edge_table();
  const Position turned = position.transposed();
  return table[index_of(position)] + table[index_of(position.upside_down())] +
         table[index_of(turned)] + table[index_of(turned.upside_down())];
}

Score scaled(double weight, double numerator, double denominator) {
  return static_cast<Score>(std::lrint(weight * numerator / denominator));
}

Score iago(Position position) {
  const int move = 61 - empties(position);
  const Bitboard empty = ~(position.own | position.other);
  const auto balance = [](double weight, Bitboard own, Bitboard other) {
    return scaled(weight, count(own) - count(other), count(own) + count(other) + 2);
  };
  return scaled(312'000 + (6'240 * move), edge_stability(position), 32'000) +
         balance(move < 25 ? 50'000 + (2'000 * move) : 75'000 + (1'000 * move),
                 position.legal_moves(), position.passed().legal_moves()) +
         balance(20'000, neighbours(position.other) & empty, neighbours(position.own) & empty);
}

const RegisterEvaluation kIago("iago", iago);

}  // namespace
}  // namespace roundrobin::othello
