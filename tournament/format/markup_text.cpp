// Markdown, LaTeX and XML.

#include <fmt/format.h>

#include <algorithm>
#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string markdown_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '<') {
      escaped += "&lt;";
    } else if (letter == '&') {
      escaped += "&amp;";
    } else {
      if (std::string_view("\\`*_[]>|#$~").find(letter) != std::string_view::npos) escaped += '\\';
      escaped += letter;
    }
  }
  return escaped;
}

std::string latex_escaped(const Character& character) {
  switch (character.code) {
    case '\\': return "\\textbackslash{}";
    case '~': return "\\textasciitilde{}";
    case '^': return "\\textasciicircum{}";
    case '<': return "\\textless{}";
    case '>': return "\\textgreater{}";
    case '|': return "\\textbar{}";

    case '"': return "\\texttt{\"}";
    case '[':  // after \\, these would be read as its argument
    case '*': return fmt::format("{{{}}}", character.bytes);
    case U'±': return "$\\pm$";
    case U'µ': return "$\\mu$";
    case U'≥': return "$\\geq$";
    case U'≤': return "$\\leq$";
    case U'≈': return "$\\approx$";
    default: break;
  }
  if (std::string_view("#$%&_{}").find(character.bytes) != std::string_view::npos) {
    return fmt::format("\\{}", character.bytes);
  }
  // pdflatex stops at a character that its default fonts lack.
  const char32_t code = character.code;
  const bool accented =
      code >= 0xc0 && code < 0x180 &&
      std::u32string_view(U"ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ").find(code) == std::u32string_view::npos;
  if (code < 0x80 || accented) return std::string(character.bytes);
  return fmt::format("{{[U+{:04X}]}}", static_cast<std::uint32_t>(code));
}

std::string latex_escaped(std::string_view text) {
  const std::string whole = composed(text);
  std::string escaped;
  for (std::string_view rest = whole; !rest.empty();) {
    escaped += latex_escaped(take_character(rest));
    if (escaped.ends_with('-') && rest.starts_with('-'))
      escaped += "{}";  // or they would be one dash
  }
  return escaped;
}

struct RowSyntax {
  std::string_view before;
  std::string_view between;
  std::string_view after;
  std::string (*escape)(std::string_view);

  template <class Item>
    requires std::same_as<Item, Cell> || std::same_as<Item, Column>
  std::string operator()(const std::vector<Item>& items, std::string Item::* text) const {
    std::vector<std::string> cells;
    cells.reserve(items.size());
    for (const Item& item : items) cells.push_back(escape(item.*text));
    return fmt::format("{}{}{}\n", before, join(cells, between), after);
  }
};

std::string tabular(const Table& table) {
  const RowSyntax row{.before = "", .between = " & ", .after = " \\\\", .escape = latex_escaped};
  std::string text = "\\noindent\\begin{tabular}{";
  for (const Column& column : table.columns) text += column.align == Align::Left ? 'l' : 'r';
  text += "}\n\\toprule\n" + row(table.columns, &Column::heading) + "\\midrule\n";
  for (const auto& cells : table.rows) text += row(cells, &Cell::text);
  return text + "\\bottomrule\n\\end{tabular}\n";
}

}  // namespace

std::string markdown_text(const Paragraph& paragraph) {
  // A sentence may begin with a name, which must not start a list.
  const bool like_list = paragraph.text.starts_with('-') || paragraph.text.starts_with('+');
  return (like_list ? "\\" : "") + markdown_escaped(paragraph.text) + '\n';
}

std::string markdown_text(const Table& table) {
  const RowSyntax row{.before = "| ", .between = " | ", .after = " |", .escape = markdown_escaped};
  std::string text = table.title.empty() ? "" : "### " + markdown_escaped(table.title) + "\n\n";
  text += row(table.columns, &Column::heading);
  for (const Column& column : table.columns)
    text += column.align == Align::Left ? "|:---" : "|---:";
  text += "|\n";
  for (const auto& cells : table.rows) text += row(cells, &Cell::text);
  return text;
}

std::string latex_text(const Paragraph& paragraph) { return latex_escaped(paragraph.text) + '\n'; }

std::string latex_text(const Table& table) {
  // A tabular cannot break, so a large table is cut into several that each fit a page.
  constexpr std::size_t kMostRows = 40;
  constexpr std::size_t kMostColumns = 18;
  std::string text = table.title.empty()
                         ? ""
                         : "\\noindent\\textbf{" + latex_escaped(table.title) + "}\\nopagebreak\n";
  const std::size_t labels = std::min(table.label_columns, table.columns.size() - 1);
  for (std::size_t column = labels; column < table.columns.size(); column += kMostColumns) {
    const auto panel = [&]<class Item>(std::vector<Item> items) {
      items.resize(std::min(items.size(), column + kMostColumns));
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(labels),
                  items.begin() + static_cast<std::ptrdiff_t>(column));
      return items;
    };
    for (std::size_t first = 0; first < table.rows.size(); first += kMostRows) {
      Table part{.columns = panel(table.columns)};
      for (std::size_t row = first; row < std::min(table.rows.size(), first + kMostRows); ++row)
        part.rows.push_back(panel(table.rows[row]));
      text += (text.empty() ? "" : "\n") + tabular(part);
    }
  }
  return text;
}

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    if (std::string_view("<>&\"'").find(letter) == std::string_view::npos)
      escaped += letter;
    else
      escaped += fmt::format("&#{};", int{letter});
  }
  return escaped;
}

}  // namespace roundrobin
