#include <algorithm>
#include <numeric>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// A text column is never squeezed below this, even to avoid panels.
constexpr std::size_t kNarrowestText = 16;

/// Lines of at most `width` columns, broken after one of `breaks` where that is possible.
std::vector<std::string> wrap(std::string_view text, std::size_t width, std::string_view breaks) {
  std::vector<std::string> lines;
  while (display_width(text) > width) {
    std::size_t fits = 0;
    std::size_t used = 0;
    for (std::string_view rest = text; (used += take_character(rest).width) <= width;)
      fits = text.size() - rest.size();
    const std::size_t last_break =
        text[fits] == ' ' ? fits : text.substr(0, fits).find_last_of(breaks);
    const std::size_t end = last_break == std::string_view::npos ? fits : last_break + 1;
    lines.emplace_back(trim(text.substr(0, end)));
    text = trim(text.substr(end));
  }
  lines.emplace_back(text);
  return lines;
}

std::string bold(const std::string& text, const Style& style) {
  return style.colour == Colour::On ? "\x1b[1m" + text + "\x1b[0m" : text;
}

/// Fits a table to a width: first by closing up the columns, then by wrapping text, and last by
/// cutting it into panels.
class Layout {
 public:
  Layout(const Table& table, std::size_t width) : table_(table), width_(width) {
    for (const Column& column : table.columns) widths_.push_back(display_width(column.heading));
    for (const auto& row : table.rows) {
      for (std::size_t i = 0; i < row.size(); ++i)
        widths_[i] = std::max(widths_[i], display_width(row[i].text));
    }
    if (total() > width) gap_ = 1;
    while (total() > width && squeeze_widest_text()) {
    }
  }

  /// The columns of each panel.
  [[nodiscard]] std::vector<std::vector<std::size_t>> panels() const {
    std::vector<std::size_t> labels(std::min(table_.label_columns, widths_.size()));
    std::iota(labels.begin(), labels.end(), 0);
    std::vector<std::vector<std::size_t>> panels = {labels};
    for (std::size_t column = labels.size(); column < widths_.size(); ++column) {
      std::size_t needed = widths_[column];
      for (const std::size_t each : panels.back()) needed += widths_[each] + gap_;
      if (needed > width_ && panels.back() != labels) panels.push_back(labels);
      panels.back().push_back(column);
    }
    return panels;
  }

  /// One line, or more where a cell wraps; without the last newline.
  [[nodiscard]] std::string row_text(const std::vector<Cell>& cells,
                                     const std::vector<std::size_t>& panel) const {
    std::vector<std::vector<std::string>> wrapped;
    std::size_t height = 0;
    for (const std::size_t column : panel) {
      wrapped.push_back(wrap(cells[column].text, widths_[column], " ,:|"));
      height = std::max(height, wrapped.back().size());
    }
    std::vector<std::string> lines(height);
    for (std::size_t i = 0; i < panel.size(); ++i) {
      wrapped[i].resize(height);
      for (std::size_t line = 0; line < height; ++line)
        lines[line] += padded(wrapped[i][line], panel[i]);
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return join(lines, "\n");
  }

 private:
  [[nodiscard]] std::size_t total() const {
    return std::accumulate(widths_.begin(), widths_.end(), gap_ * (widths_.size() - 1));
  }

  bool squeeze_widest_text() {
    std::size_t* widest = nullptr;
    for (std::size_t i = 0; i < widths_.size(); ++i) {
      if (table_.columns[i].align != Align::Left || widths_[i] <= kNarrowestText) continue;
      if (widest == nullptr || widths_[i] > *widest) widest = &widths_[i];
    }
    if (widest != nullptr) --*widest;
    return widest != nullptr;
  }

  [[nodiscard]] std::string padded(const std::string& text, std::size_t column) const {
    const std::string fill(widths_[column] - display_width(text), ' ');
    return (table_.columns[column].align == Align::Left ? text + fill : fill + text) +
           std::string(gap_, ' ');
  }

  const Table& table_;
  std::size_t width_;
  std::size_t gap_ = 2;
  std::vector<std::size_t> widths_;
};

}  // namespace

std::string terminal_text(const Paragraph& paragraph, const Style& style) {
  if (paragraph.is_one_line) return paragraph.text + '\n';
  return join(wrap(paragraph.text, style.width, " "), "\n") + '\n';
}

std::string terminal_text(const Table& table, const Style& style) {
  const Layout layout(table, style.width);
  std::vector<Cell> headings;
  headings.reserve(table.columns.size());
  for (const Column& column : table.columns) headings.push_back({.text = column.heading});

  std::vector<std::string> panels;
  for (const auto& panel : layout.panels()) {
    std::string& text = panels.emplace_back(bold(layout.row_text(headings, panel), style) + '\n');
    for (const auto& row : table.rows) text += layout.row_text(row, panel) + '\n';
  }
  const std::string title = bold(join(wrap(table.title, style.width, " "), "\n"), style) + '\n';
  return (table.title.empty() ? "" : title) + join(panels, "\n");
}

}  // namespace roundrobin
