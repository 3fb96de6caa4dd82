#include "engine/connect4/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/shared.hpp"
#include "engine/core/text.hpp"

namespace roundrobin::connect4 {
namespace {

const Shape& shape_under(const Options& rules) {
  const auto columns = static_cast<int>(rules.integer("columns"));
  const auto rows = static_cast<int>(rules.integer("rows"));
  const auto line = static_cast<int>(rules.integer("line"));
  if (line > std::max(columns, rows))
    throw InputError(
        fmt::format("a line of {} does not fit {} columns and {} rows; shorten the line, or "
                    "enlarge the board",
                    line, columns, rows));
  return shared<Shape>(columns, rows, line);
}

std::string draw_cell(char mark, Colour colour) {
  if (colour == Colour::Off) return {' ', mark};
  if (mark == '-') return " \x1b[37m·";
  return mark == 'X' ? " \x1b[91m●" : " \x1b[93m●";
}

}  // namespace

Shape::Shape(int column_count, int row_count, int line_length)
    : columns(column_count), rows(row_count), line(line_length) {
  for (const auto& [right, up] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
    for (int column = 0; column + ((line - 1) * right) < columns; ++column) {
      for (int row = 0; row < rows; ++row) {
        if (const int last = row + ((line - 1) * up); last < 0 || last >= rows) continue;
        for (int step = 0; step < line; ++step)
          ++lines_through[static_cast<std::size_t>(
              cell(column + (step * right), row + (step * up)))];
      }
    }
  }
}

bool Shape::has_line_on_any_board(Cells discs) const {
  return std::ranges::any_of(std::array{1, rows, rows + 1, rows + 2}, [&](int step) {
    Cells starts = discs;
    for (int run = 1; run < line && starts != 0; ++run) starts &= starts >> step;
    return starts != 0;
  });
}

std::vector<Option> Board::rules() {
  return {Option::integer("columns", "the width of the board", 7, 1, kMostColumns),
          Option::integer("rows", "its height", 6, 1, kMostRows),
          Option::integer("line", "the discs in a line that win", 4, 2, kMostColumns)};
}

Board::Board(const Options& rules)
    : shape_(&shape_under(rules)), open_columns_((1U << shape_->columns) - 1) {}

std::string Board::text() const {
  std::string text;
  for (int row = shape_->rows - 1; row >= 0; --row) {
    for (int column = 0; column < shape_->columns; ++column) {
      const Cells cell = Cells{1} << shape_->cell(column, row);
      const bool is_first_seats = ((own_ & cell) != 0) == (to_move() == 0);
      text += ((own_ | other_) & cell) == 0 ? '-' : "OX"[std::size_t{is_first_seats}];
    }
    if (row > 0) text += '/';
  }
  return text;
}

std::string Board::draw(Colour colour) const {
  std::string picture = "  ";
  for (int column = 1; column <= shape_->columns; ++column) picture += fmt::format(" {}", column);
  const std::string rows = text();
  for (const std::string_view row : split(rows, '/')) {
    picture += colour == Colour::On ? "\n  \x1b[44m" : "\n  ";
    for (const char mark : row) picture += draw_cell(mark, colour);
    if (colour == Colour::On) picture += " \x1b[0m";
  }
  constexpr std::array kSeats = {"Red (X)", "Yellow (O)"};
  if (is_lost_) return fmt::format("{}\n   {} wins\n", picture, kSeats[1 - to_move()]);
  if (remaining() == 0) return picture + "\n   A draw\n";
  return fmt::format("{}\n   {} to move\n", picture, kSeats[to_move()]);
}

}  // namespace roundrobin::connect4
