#pragma once

#include <array>
#include <cstdint>

#include "engine/core/digit_moves.hpp"
#include "engine/core/position_key.hpp"
#include "engine/core/searchable.hpp"

namespace roundrobin::connect4 {

/// Counted from 0 at the left.
enum class Column : std::uint8_t {};

inline constexpr int kMostColumns = 9;
inline constexpr int kMostRows = 8;

/// A set of cells, column by column from the bottom. Each column has a spare bit on top, so that no
/// line runs on into the next.
__extension__ using Cells = unsigned __int128;

/// What follows from the rules.
struct Shape {
  Shape(int column_count, int row_count, int line_length);

  [[nodiscard]] int cell(int column, int row) const { return (column * (rows + 1)) + row; }
  /// Whether four win, and the cells fit one word.
  [[nodiscard]] bool is_small() const { return line == 4 && columns * (rows + 1) <= 64; }

  /// Whether these discs hold a line.
  [[nodiscard, gnu::always_inline]] bool has_line(Cells discs) const {
    if (!is_small()) return has_line_on_any_board(discs);
    const auto fours = [word = static_cast<std::uint64_t>(discs)](int step) {
      const std::uint64_t pairs = word & (word >> step);
      return pairs & (pairs >> (2 * step));
    };
    return (fours(1) | fours(rows) | fours(rows + 1) | fours(rows + 2)) != 0;
  }
  [[nodiscard]] bool has_line_on_any_board(Cells discs) const;

  int columns;
  int rows;
  int line;
  /// By cell: the possible lines through it.
  std::array<std::int16_t, std::size_t{kMostColumns} * (kMostRows + 1)> lines_through{};
};

/// A position of Connect Four. It is Searchable.
class Board : public DigitNotation<Column> {
 public:
  using Move = Column;
  static constexpr std::string_view kName = "connect4";
  static constexpr std::string_view kHelp = "discs dropped into columns, for two seats";
  static constexpr std::string_view kEvaluation = "cells";

  static std::vector<Option> rules();
  /// Throws InputError.
  explicit Board(const Options& rules);

  [[nodiscard]] MoveSet<Column> moves() const { return MoveSet<Column>(open_columns_); }

  [[nodiscard, gnu::always_inline]] Board after(Column move) const {
    const int column = static_cast<int>(move);
    const int row = height(move);
    const int cell = shape_->cell(column, row);
    Board next = *this;
    next.own_ = other_;
    next.other_ = own_ | (Cells{1} << cell);
    next.heights_ += std::uint64_t{1} << (4 * column);
    next.lead_ = -(lead_ + shape_->lines_through[static_cast<std::size_t>(cell)]);
    ++next.discs_;
    next.is_lost_ = shape_->has_line(next.other_);
    const unsigned filled = unsigned{row + 1 == shape_->rows} << column;
    next.open_columns_ = next.is_lost_ ? 0 : open_columns_ ^ filled;
    return next;
  }

  [[nodiscard]] Seat to_move() const { return static_cast<Seat>(discs_ % 2); }
  /// 1 for the winner.
  [[nodiscard]] TwoScores scores() const {
    return {Score{is_lost_ && to_move() == 1}, Score{is_lost_ && to_move() == 0}};
  }

  /// The possible lines through the discs of the seat to move, less those through the other's.
  [[nodiscard]] Score evaluate() const { return lead_; }
  /// The more lines through the cell that it fills, the sooner a move is worth trying.
  [[nodiscard]] Score priority(Column move) const {
    const int cell = shape_->cell(static_cast<int>(move), height(move));
    return shape_->lines_through[static_cast<std::size_t>(cell)];
  }
  [[nodiscard]] PositionKey key() const { return key_of(own_, own_ >> 64, heights_); }

  /// The empty cells.
  [[nodiscard]] int remaining() const { return (shape_->columns * shape_->rows) - discs_; }
  /// Of a finished game, for the seat to move. A quicker win is worth more.
  [[nodiscard]] Score margin() const { return is_lost_ ? -((remaining() + 2) / 2) : 0; }

  /// The rows from the top down, with `/` between: `X` for seat 0, `O` for seat 1, `-` for empty.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;

  [[nodiscard]] const Shape& shape() const { return *shape_; }
  [[nodiscard]] Cells own() const { return own_; }
  [[nodiscard]] Cells other() const { return other_; }

 private:
  [[nodiscard]] int height(Column column) const {
    return static_cast<int>((heights_ >> (4 * static_cast<int>(column))) & 0xf);
  }

  /// The discs of the seat to move, and the other's.
  Cells own_ = 0;
  Cells other_ = 0;
  const Shape* shape_;
  /// Four bits for each column.
  std::uint64_t heights_ = 0;
  Score lead_ = 0;
  int discs_ = 0;
  unsigned open_columns_;
  /// Whether the last move made a line.
  bool is_lost_ = false;
};

}  // namespace roundrobin::connect4
