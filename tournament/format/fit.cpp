#include "tournament/format/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// Sums of fractions differ in their last bit.
constexpr double kRounding = 1e-6;

/// The bytes of as many whole characters as fit, from the front.
std::size_t bytes_within(std::string_view text, double width, Ruler ruler) {
  std::size_t bytes = 0;
  while (!text.empty()) {
    const std::string_view letter = take_character(text).bytes;
    width -= ruler(letter);
    if (width < -kRounding) break;
    bytes += letter.size();
  }
  return bytes;
}

double widest_word(std::string_view text, Ruler ruler) {
  double widest = 0;
  for (const std::string_view word : split(text, ' ')) widest = std::max(widest, ruler(word));
  return widest;
}

constexpr double kCapitalEms = 0.8;

constexpr std::array<double, 128> kAsciiEms = [] {
  std::array<double, 128> all{};
  all.fill(kCapitalEms);
  for (const auto& [letters, ems] : {std::pair<std::string_view, double>("ijlf.,:;!'[]|", 0.31),
                                     {"rstI()-", 0.4},
                                     {"cez ", 0.45},
                                     {"0123456789ago/*$", 0.51},
                                     {"bdhkJnpqSuvxy", 0.57},
                                     {"m%#", 0.85},
                                     {"MW", 1.05}}) {
    for (const char letter : letters) all[static_cast<unsigned char>(letter)] = ems;
  }
  return all;
}();

double ems_of(const Character& letter) {
  if (letter.code < kAsciiEms.size()) return kAsciiEms[letter.code];
  if (letter.code == U'–') return 0.51;
  const bool is_broad =
      std::u32string_view(U"ÆŒŴĲ…").find(letter.code) != std::u32string_view::npos;
  return is_broad ? 1.35 : kCapitalEms * static_cast<double>(letter.width);
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, double width, Ruler ruler,
                              std::string_view breaks) {
  std::vector<std::string> lines;
  for (std::size_t fits = 0; (fits = bytes_within(text, width, ruler)) < text.size();) {
    if (std::string_view rest = text; fits == 0) fits = take_character(rest).bytes.size();
    const std::size_t last_break =
        text.substr(fits).starts_with(' ') ? fits : text.substr(0, fits).find_last_of(breaks);
    const std::size_t end = last_break == std::string_view::npos ? fits : last_break + 1;
    lines.emplace_back(trim(text.substr(0, end)));
    text = trim(text.substr(end));
  }
  if (!text.empty() || lines.empty()) lines.emplace_back(text);
  return lines;
}

std::string shortened(std::string_view text, double width, Ruler ruler) {
  const double whole = ruler(text);
  if (whole <= width) return std::string(text);
  const double half = (width - ruler("…")) / 2;
  std::string_view tail = text.substr(bytes_within(text, whole - half, ruler));
  take_character(tail);
  return fmt::format("{}…{}", text.substr(0, bytes_within(text, half, ruler)), tail);
}

double terminal_columns(std::string_view text) { return static_cast<double>(display_width(text)); }

double roman_ems(std::string_view text) {
  double ems = 0;
  while (!text.empty()) ems += ems_of(take_character(text));
  return ems;
}

FittedTable::FittedTable(Table table, const Room& room)
    : table_(std::move(table)), room_(room), cells_(table_.columns.size()) {
  for (const std::vector<Cell>& row : table_.rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      cells_[i] = std::max(cells_[i], room.ruler(row[i].text));
  }
  for (const std::string& headings : table_.spare) {
    if (!room.may_leave_out || squeeze(room.narrow_text)) break;
    for (const std::string_view heading : split(headings, '&')) {
      const auto found = std::ranges::find(table_.columns, heading, &Column::heading);
      if (found != table_.columns.end())
        leave_out(static_cast<std::size_t>(found - table_.columns.begin()));
    }
  }
  if (squeeze(room.narrowest_text)) return;
  // Too wide as it is, so its text may as well stay readable.
  while (!squeeze(room.narrow_text) && room.may_leave_out &&
         table_.columns.size() > table_.label_columns + 1) {
    leave_out(table_.columns.size() - 1);
    is_whole_ = false;
  }
  if (room.may_leave_out) squeeze(room.narrowest_text);
}

double FittedTable::width(double gap) const {
  return std::accumulate(widths_.begin(), widths_.end(),
                         gap * static_cast<double>(widths_.size() - 1));
}

bool FittedTable::squeeze(double least_text) {
  const auto fits = [&] { return width(room_.gap) <= room_.width; };
  widths_.clear();
  for (std::size_t i = 0; i < cells_.size(); ++i)
    widths_.push_back(std::max(cells_[i], room_.ruler(table_.columns[i].heading)));
  // The headings that save the most wrap first.
  std::vector<std::pair<double, std::size_t>> savings;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const double least = std::max(cells_[i], widest_word(table_.columns[i].heading, room_.ruler));
    savings.emplace_back(widths_[i] - std::min(least, room_.width), i);
  }
  std::ranges::stable_sort(savings, std::greater(), [](const auto& each) { return each.first; });
  for (const auto& [saving, column] : savings) {
    if (!fits()) widths_[column] -= saving;
  }
  while (!fits()) {
    double* widest = nullptr;
    for (std::size_t i = 0; i < widths_.size(); ++i) {
      if (table_.columns[i].align != Align::Left || widths_[i] <= least_text) continue;
      if (widest == nullptr || widths_[i] > *widest) widest = &widths_[i];
    }
    if (widest == nullptr) return false;
    *widest -= room_.ruler("0");
  }
  return true;
}

void FittedTable::leave_out(std::size_t column) {
  const auto at = static_cast<std::ptrdiff_t>(column);
  left_out_.push_back(table_.columns[column].heading);
  table_.columns.erase(table_.columns.begin() + at);
  cells_.erase(cells_.begin() + at);
  for (std::vector<Cell>& row : table_.rows) row.erase(row.begin() + at);
}

std::vector<FittedTable::Line> FittedTable::heading_lines() const {
  std::vector<Cell> headings;
  headings.reserve(table_.columns.size());
  for (const Column& column : table_.columns) headings.push_back({.text = column.heading});
  std::vector<Line> lines = lines_of(headings);
  // Each heading sinks until it stands on its column.
  for (std::size_t column = 0; column < headings.size(); ++column) {
    for (std::size_t step = 1; step < lines.size() && lines.back()[column].empty(); ++step) {
      for (std::size_t line = lines.size() - 1; line > 0; --line)
        lines[line][column].swap(lines[line - 1][column]);
    }
  }
  return lines;
}

std::vector<FittedTable::Line> FittedTable::lines_of(const std::vector<Cell>& row) const {
  std::vector<Line> lines(1, Line(row.size()));
  for (std::size_t column = 0; column < row.size(); ++column) {
    std::size_t line = 0;
    for (std::string& part : wrap(row[column].text, widths_[column], room_.ruler, " ,:|-_")) {
      if (line == lines.size()) lines.emplace_back(row.size());
      lines[line++][column] = std::move(part);
    }
  }
  return lines;
}

std::string FittedTable::left_out() const {
  constexpr std::size_t kMostNamed = 10;
  return left_out_.size() > kMostNamed ? fmt::format("{} columns", left_out_.size())
                                       : join(left_out_, ", ");
}

}  // namespace roundrobin
