#include "tournament/text/cell_numbers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

/// Whether it could be 1,200 or 1.200 as some countries write twelve hundred.
bool looks_grouped(std::string_view word, std::string_view marks) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  const std::size_t mark = word.find_first_of(marks);
  return mark >= 1 && mark <= 3 && word[0] != '0' && word.size() == mark + 4 &&
         std::ranges::all_of(word.substr(mark + 1), is_digit);
}

/// Where decimals that are all 0 begin, or else its end.
std::size_t before_zero_decimals(std::string_view number) {
  const std::size_t mark = number.find_last_not_of('0');
  const bool is_mark = mark + 1 < number.size() && mark > 0 && mark != std::string_view::npos &&
                       (number[mark] == '.' || number[mark] == ',');
  return is_mark ? mark : number.size();
}

/// Without its separators, if it is digits in groups of three.
std::optional<std::string> ungrouped(const std::string& number) {
  const std::size_t mark = number.find_first_of(",.' ");
  if (mark < 1 || mark > 3 || number[0] == '0') return std::nullopt;
  std::string digits = number.substr(0, mark);
  for (std::size_t at = mark; at < number.size(); at += 4) {
    if (number[at] != number[mark] || at + 4 > number.size()) return std::nullopt;
    digits += number.substr(at + 1, 3);
  }
  return std::ranges::all_of(digits, is_digit) ? std::optional(digits) : std::nullopt;
}

}  // namespace

void refuse_if_grouped(std::string_view number, std::string_view marks) {
  if (!looks_grouped(number, marks)) return;
  throw InputError(fmt::format(
      "{} could be in thousands; write it without the separator, or with a fourth decimal",
      quote(number)));
}

std::vector<std::string> plain_integers(std::vector<std::string> cells) {
  const auto is_ambiguous = [](const std::string& cell) {
    return looks_grouped(cell, ",.") && cell.ends_with("000");
  };
  // A spreadsheet gives the cells of a row the same number of decimals.
  const auto has_three_decimals = [](const std::string& cell) {
    return before_zero_decimals(cell) + 4 == cell.size() && !ungrouped(cell);
  };
  const bool are_decimals = std::ranges::any_of(cells, has_three_decimals);
  if (!cells.empty() && std::ranges::all_of(cells, is_ambiguous)) refuse_if_grouped(cells[0], ",.");
  for (std::string& cell : cells) {
    cell = replaced(replaced(cell, "\u202f", " "), "\u2019", "'");
    if (are_decimals || !ungrouped(cell)) cell.resize(before_zero_decimals(cell));
    if (!are_decimals || !looks_grouped(cell, ",.")) cell = ungrouped(cell).value_or(cell);
  }
  return cells;
}

}  // namespace roundrobin
