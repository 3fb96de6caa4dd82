#pragma once

// The games as one would first write them, cell by cell, to hold the quick ones to.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "engine/core/searchable.hpp"

namespace roundrobin::plain {

using Moves = std::vector<std::string>;

inline constexpr std::array<std::pair<int, int>, 8> kWays = {
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}};

/// Rows from the top, of X, O and -.
struct Cells {
  [[nodiscard]] char at(int x, int y) const {
    return x < 0 || x >= width || y < 0 || y >= height ? '#' : marks[index(x, y)];
  }
  [[nodiscard]] std::size_t index(int x, int y) const {
    const int place = (y * width) + x;
    return static_cast<std::size_t>(place);
  }
  [[nodiscard]] char own() const { return "XO"[seat]; }
  [[nodiscard]] char other() const { return "OX"[seat]; }

  int width;
  int height;
  std::string marks = std::string(index(0, height), '-');
  Seat seat = 0;
};

struct Connect4 : Cells {
  explicit Connect4(const Options& rules)
      : Cells{static_cast<int>(rules.integer("columns")), static_cast<int>(rules.integer("rows"))},
        line(static_cast<int>(rules.integer("line"))) {}

  /// The marks of every possible line.
  [[nodiscard]] std::vector<std::string> lines() const {
    std::vector<std::string> all;
    for (int cell = 0; cell < width * height; ++cell) {
      for (const auto& [right, down] : std::span(kWays).first(4)) {
        std::string run;
        for (int n = 0; n < line; ++n)
          run += at((cell % width) + (n * right), (cell / width) + (n * down));
        if (run.find('#') == std::string::npos) all.push_back(run);
      }
    }
    return all;
  }
  [[nodiscard]] TwoScores scores() const {
    TwoScores won{};
    for (const std::string& run : lines()) {
      if (run[0] != '-' && std::ranges::count(run, run[0]) == line) won[run[0] == 'X' ? 0 : 1] = 1;
    }
    return won;
  }
  [[nodiscard]] Moves moves() const {
    Moves free;
    for (int x = 0; x < width; ++x) {
      if (at(x, 0) == '-') free.push_back(std::to_string(x + 1));
    }
    return scores() == TwoScores() ? free : Moves();
  }
  void play(const std::string& move) {
    int y = height - 1;
    while (at(move[0] - '1', y) != '-') --y;
    marks[index(move[0] - '1', y)] = own();
    seat = 1 - seat;
  }
  [[nodiscard]] Score evaluate() const {
    std::ptrdiff_t lead = 0;
    for (const std::string& run : lines())
      lead += std::ranges::count(run, own()) - std::ranges::count(run, other());
    return static_cast<Score>(lead);
  }
  [[nodiscard]] std::string text() const {
    std::string rows;
    for (int y = 0; y < height; ++y) rows += '/' + marks.substr(index(0, y), index(0, 1));
    return rows.substr(1);
  }

  int line;
};

struct Othello : Cells {
  explicit Othello(const Options& rules)
      : Cells{static_cast<int>(rules.integer("size")), static_cast<int>(rules.integer("size"))},
        passes(rules.text("stuck") == "pass") {
    const int half = width / 2;
    marks[index(half - 1, half - 1)] = marks[index(half, half)] = 'O';
    marks[index(half - 1, half)] = marks[index(half, half - 1)] = 'X';
  }

  [[nodiscard]] std::vector<std::size_t> flips(int x, int y) const {
    std::vector<std::size_t> turned;
    for (const auto& [right, down] : kWays) {
      int n = 1;
      while (at(x + (n * right), y + (n * down)) == other()) ++n;
      if (at(x + (n * right), y + (n * down)) != own()) continue;
      while (--n > 0) turned.push_back(index(x + (n * right), y + (n * down)));
    }
    return turned;
  }
  [[nodiscard]] Moves moves() const {
    Moves legal;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (at(x, y) == '-' && !flips(x, y).empty())
          legal.push_back(static_cast<char>('a' + x) + std::to_string(y + 1));
      }
    }
    return legal;
  }
  void play(const std::string& move) {
    const int x = move[0] - 'a';
    const int y = std::stoi(move.substr(1)) - 1;
    for (const std::size_t square : flips(x, y)) marks[square] = own();
    marks[index(x, y)] = own();
    seat = 1 - seat;
    if (!passes || !moves().empty()) return;
    seat = 1 - seat;
    if (moves().empty()) seat = 1 - seat;
  }
  [[nodiscard]] TwoScores scores() const {
    return {static_cast<Score>(std::ranges::count(marks, 'X')),
            static_cast<Score>(std::ranges::count(marks, 'O'))};
  }
  [[nodiscard]] std::string text() const { return marks; }

  bool passes;
};

struct Kalah {
  explicit Kalah(const Options& rules)
      : pits(static_cast<std::size_t>(rules.integer("pits"))),
        always_captures(rules.text("capture") == "always") {
    sides.fill(std::vector<int>(pits + 1, static_cast<int>(rules.integer("seeds"))));
    sides[0][pits] = sides[1][pits] = 0;
  }

  [[nodiscard]] Moves moves() const {
    Moves legal;
    for (std::size_t pit = 0; pit < pits; ++pit) {
      if (sides[seat][pit] > 0) legal.push_back(std::to_string(pit + 1));
    }
    return legal;
  }
  void play(const std::string& move) {
    Seat side = seat;
    std::size_t pit = std::stoul(move) - 1;
    for (int hand = std::exchange(sides[side][pit], 0); hand > 0; --hand) {
      if (++pit > (side == seat ? pits : pits - 1)) std::tie(side, pit) = std::pair(1 - side, 0);
      ++sides[side][pit];
    }
    if (side == seat && pit < pits && sides[seat][pit] == 1) {
      int& opposite = sides[1 - seat][pits - 1 - pit];
      if (opposite > 0 || always_captures)
        sides[seat][pits] += std::exchange(sides[seat][pit], 0) + std::exchange(opposite, 0);
    }
    if (pit < pits) seat = 1 - seat;
    const auto all = [](const std::vector<int>& row) {
      return std::accumulate(row.begin(), row.end(), 0);
    };
    if (all(sides[0]) > sides[0][pits] && all(sides[1]) > sides[1][pits]) return;
    for (std::vector<int>& row : sides) {
      row[pits] = all(row);
      std::fill_n(row.begin(), pits, 0);
    }
  }
  [[nodiscard]] TwoScores scores() const { return {sides[0][pits], sides[1][pits]}; }
  [[nodiscard]] Score evaluate() const { return sides[seat][pits] - sides[1 - seat][pits]; }
  [[nodiscard]] std::string text() const {
    return fmt::format("{}/{}", fmt::join(sides[0], " "), fmt::join(sides[1], " "));
  }

  std::size_t pits;
  bool always_captures;
  /// The pits, and then the store.
  std::array<std::vector<int>, 2> sides;
  Seat seat = 0;
};

}  // namespace roundrobin::plain
