#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string wrapped(std::string_view text, std::size_t width, std::string_view line_break = "\n") {
  return join(wrap(text, static_cast<double>(width), terminal_columns, " "), line_break);
}

std::string bold(const std::string& text, const Style& style) {
  return style.colour == Colour::On ? "\x1b[1m" + text + "\x1b[0m" : text;
}

/// Without the last newline.
std::string padded(const std::vector<FittedTable::Line>& lines, const FittedTable& fitted,
                   std::size_t gap) {
  std::vector<std::string> texts;
  for (const FittedTable::Line& line : lines) {
    std::string& text = texts.emplace_back();
    for (std::size_t column = 0; column < line.size(); ++column) {
      const std::string& cell = line[column];
      const std::string fill(
          static_cast<std::size_t>(fitted.widths()[column]) - display_width(cell), ' ');
      text += fitted.table().columns[column].align == Align::Left ? cell + fill : fill + cell;
      text.append(gap, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return join(texts, "\n");
}

}  // namespace

std::string terminal_text(const Paragraph& paragraph, const Style& style) {
  if (paragraph.is_one_line) return paragraph.text + '\n';
  if (paragraph.is_item) return "- " + wrapped(paragraph.text, style.width - 2, "\n  ") + '\n';
  return wrapped(paragraph.text, style.width) + '\n';
}

std::string terminal_text(const Table& table, const Style& style) {
  const auto width = static_cast<double>(style.width);
  const FittedTable fitted(table, {.ruler = terminal_columns,
                                   .width = width,
                                   .gap = 1,
                                   .narrow_text = 16,
                                   .narrowest_text = 10,
                                   .may_leave_out = !style.is_full});
  const std::size_t gap = fitted.width(2) <= width ? 2 : 1;
  std::string text =
      table.title.empty() ? "" : bold(wrapped(table.title, style.width), style) + '\n';
  text += bold(padded(fitted.heading_lines(), fitted, gap), style) + '\n';
  for (const std::vector<Cell>& row : fitted.table().rows)
    text += padded(fitted.lines_of(row), fitted, gap) + '\n';
  if (fitted.left_out().empty()) return text;
  return text + wrapped(fmt::format("(--full adds {})", fitted.left_out()), style.width) + '\n';
}

}  // namespace roundrobin
