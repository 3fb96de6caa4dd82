#pragma once

// Making text and tables fit a width, for the terminal and for paper alike.

#include <string>
#include <string_view>
#include <vector>

#include "tournament/format/document.hpp"

namespace roundrobin {

/// The width of some text, in a unit of its own.
using Ruler = double (*)(std::string_view text);

/// Lines no wider than `width`, broken after one of `breaks` where that is possible.
std::vector<std::string> wrap(std::string_view text, double width, Ruler ruler,
                              std::string_view breaks);

/// With its middle left out, if it is wider than `width`.
std::string shortened(std::string_view text, double width, Ruler ruler);

/// In the columns of a terminal.
double terminal_columns(std::string_view text);

/// In ems of TeX's roman type, and a little over.
double roman_ems(std::string_view text);

/// In ems of the broadest sans serif that a browser is likely to choose.
inline double sans_ems(std::string_view text) { return 1.22 * roman_ems(text); }

struct Room {
  Ruler ruler;
  double width;
  /// Between two columns.
  double gap;
  /// Text wraps down to this width before any column is left out, and then down to the narrowest.
  double narrow_text;
  double narrowest_text;
  /// If not, the table may stay too wide.
  bool may_leave_out = true;
};

/// A table in one piece that is no wider than its room. Headings wrap first, and then text. After
/// that the spare columns go, and then those on the right.
class FittedTable {
 public:
  /// A text for each column.
  using Line = std::vector<std::string>;

  FittedTable(Table table, const Room& room);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const std::vector<double>& widths() const { return widths_; }
  [[nodiscard]] double width(double gap) const;

  [[nodiscard]] std::vector<Line> heading_lines() const;
  [[nodiscard]] std::vector<Line> lines_of(const std::vector<Cell>& row) const;

  /// Names the columns that were left out; empty if none was.
  [[nodiscard]] std::string left_out() const;
  /// Whether it lost only spare columns.
  [[nodiscard]] bool is_whole() const { return is_whole_; }

 private:
  /// Sets the widths, and says whether they fit.
  bool squeeze(double least_text);
  void leave_out(std::size_t column);

  Table table_;
  Room room_;
  /// By column: the widest cell, and the width in use.
  std::vector<double> cells_;
  std::vector<double> widths_;
  std::vector<std::string> left_out_;
  bool is_whole_ = true;
};

}  // namespace roundrobin
