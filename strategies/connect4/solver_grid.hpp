#pragma once

// Sets of cells in one word. The spare bit above each column stops lines and carries.

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/per_path.hpp"

namespace roundrobin::connect4 {
ROUNDROBIN_BEGIN_PATH

using Cells = std::uint64_t;

inline int count(Cells set) { return __builtin_popcountll(set); }
inline Cells first(Cells set) { return set & -set; }

/// The shape of a board, and what follows from it.
class Grid {
 public:
  Grid(int columns, int rows) : rows_(rows), steps_{rows, rows + 1, rows + 2} {
    for (int column = 0; column < columns; ++column) bottom_ |= Cells{1} << (column * (rows + 1));
    cells_ = (bottom_ << rows) - bottom_;
    for (int row = rows - 1; row >= 0; row -= 2) even_rows_ |= bottom_ << row;
  }

  [[nodiscard]] Cells cells() const { return cells_; }
  /// The top row and every second row below it: rows 2, 4 and 6 of the usual board.
  [[nodiscard]] Cells even_rows() const { return even_rows_; }
  [[nodiscard]] Cells playable(Cells all) const { return (all + bottom_) & cells_; }
  [[nodiscard]] int column_of(Cells cell) const { return std::countr_zero(cell) / (rows_ + 1); }

  [[nodiscard]] Cells whole_column(Cells cell) const {
    const Cells spare = (cells_ + cell) & ~cells_;
    return spare - (spare >> rows_);
  }

  /// Each column up to its lowest cell of the set, without that cell.
  [[nodiscard]] Cells below(Cells set) const { return ((set | ~cells_) - bottom_) & ~set & cells_; }

  /// The cells, taken or not, that would give the discs a four.
  [[nodiscard]] Cells threats(Cells discs) const {
    Cells found = (discs << 1) & (discs << 2) & (discs << 3);
    for (const int step : steps_) {
      const Cells pairs = discs & (discs << step);
      found |= (pairs << step) & ((discs << (3 * step)) | (discs >> step));
      found |= (pairs >> (2 * step)) & ((discs >> (3 * step)) | (discs << step));
    }
    return found & cells_;
  }

  [[nodiscard]] bool has_four(Cells set) const {
    Cells found = fours(set, 1);
    for (const int step : steps_) found |= fours(set, step);
    return found != 0;
  }

  /// How many lines of four through the cell lie within `room` and hold a cell of `company`.
  /// Upright lines are left out, since they are so easily blocked.
  [[nodiscard]] int lines_through(Cells cell, Cells room, Cells company) const {
    int lines = 0;
    for (const int step : steps_)
      lines += count(touching(cell, step) & touching(company, step) & fours(room, step));
    return lines;
  }

 private:
  /// The first cell of each line within the set. A line's four cells are `step` bits apart.
  static Cells fours(Cells set, int step) {
    const Cells pairs = set & (set >> step);
    return pairs & (pairs >> (2 * step));
  }

  /// The first cell of each line that meets the set.
  static Cells touching(Cells set, int step) {
    const Cells pairs = set | (set >> step);
    return pairs | (pairs >> (2 * step));
  }

  int rows_;
  /// From a cell to its three neighbours in the next column.
  std::array<int, 3> steps_;
  Cells bottom_ = 0;
  Cells cells_ = 0;
  Cells even_rows_ = 0;
};

ROUNDROBIN_END_PATH
}  // namespace roundrobin::connect4
