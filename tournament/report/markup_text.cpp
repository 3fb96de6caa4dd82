// Markdown and LaTeX.

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "tournament/report/back_ends.hpp"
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
  for (std::string_view rest = whole; !rest.empty();)
    escaped += latex_escaped(take_character(rest));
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
  const RowSyntax row{.before = "", .between = " & ", .after = " \\\\", .escape = latex_escaped};
  std::string text =
      table.title.empty() ? "" : "\\noindent\\textbf{" + latex_escaped(table.title) + "}\n\n";
  text += "\\noindent\\begin{tabular}{";
  for (const Column& column : table.columns) text += column.align == Align::Left ? 'l' : 'r';
  text += "}\n\\toprule\n" + row(table.columns, &Column::heading) + "\\midrule\n";
  for (const auto& cells : table.rows) text += row(cells, &Cell::text);
  return text + "\\bottomrule\n\\end{tabular}\n";
}

}  // namespace roundrobin
