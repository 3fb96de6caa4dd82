#include "tournament/format/latex_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// How a character is written, if not as itself.
std::string_view latex_command(char32_t code) {
  switch (code) {
    case '\\': return "\\textbackslash{}";
    case '~': return "\\textasciitilde{}";
    case '^': return "\\textasciicircum{}";
    case '<': return "\\textless{}";
    case '>': return "\\textgreater{}";
    case '|': return "\\textbar{}";
    case '"': return "\\texttt{\"}";
    case '[': return "{[}";  // after \\, these two would be read as its argument
    case '*': return "{*}";
    case U'±': return "$\\pm$";
    case U'µ': return "$\\mu$";
    case U'≥': return "$\\geq$";
    case U'≤': return "$\\leq$";
    case U'≈': return "$\\approx$";
    case U'×': return "$\\times$";
    case U'−': return "$-$";
    case U'–': return "\\textendash{}";
    case U'…': return "\\dots{}";
    default: return {};
  }
}

/// pdflatex stops at a character that its default fonts lack.
bool is_in_fonts(char32_t code) {
  constexpr std::u32string_view kMissing = U"ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
  return code < 0x80 || !latex_command(code).empty() ||
         (code >= 0xc0 && code < 0x180 && kMissing.find(code) == std::u32string_view::npos);
}

std::string code_of(const Character& letter) {
  return fmt::format("[U+{:04X}]", static_cast<std::uint32_t>(letter.code));
}

/// Long words, such as specs and commands, get places at which a line may end.
std::string breakable(std::string_view text) {
  constexpr double kWidestPiece = 8;
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    const bool is_negative = word.size() > 1 && word[0] == '-' && is_digit(word[1]);
    std::vector<std::string> pieces = wrap(is_negative ? typeset_figures(word) : std::string(word),
                                           kWidestPiece, latex_ems, ",:=/_-");
    for (std::string& piece : pieces) piece = latex_escaped(piece);
    words.push_back(join(pieces, "\\allowbreak{}"));
  }
  return join(words, " ");
}

/// Between columns, in ems.
constexpr double kWidestGap = 1.2;
constexpr double kNarrowestGap = 0.6;

struct TypeSize {
  std::string_view command;
  /// Across an article's 345 points less an indent, allowing for the broader letters of small type.
  double ems;
  /// That fit a page with a caption.
  std::size_t lines;
  /// A longer name loses its middle rather than take a second line; 0 for no such limit.
  double widest_name = 0;
};

constexpr std::array<TypeSize, 3> kTypeSizes = {
    {{"", 32.9, 38}, {"\\footnotesize", 38.7, 48}, {"\\scriptsize", 41.2, 62, 18}}};

std::string tabular_lines(const std::vector<FittedTable::Line>& lines) {
  std::string text;
  for (FittedTable::Line line : lines) {
    for (std::string& cell : line) cell = latex_escaped(cell);
    text += join(line, " & ") + " \\\\\n";
  }
  return text;
}

std::string tabular_head(const FittedTable& fitted, double room) {
  std::vector<std::string> columns;
  for (const Column& column : fitted.table().columns)
    columns.emplace_back(column.align == Align::Left ? "l" : "r");
  const std::string left_out = fitted.left_out();
  const double spare = (room - fitted.width(0)) / std::max(1.0, fitted.width(1) - fitted.width(0));
  const double gap = std::clamp(std::floor(10 * spare) / 10, kNarrowestGap, kWidestGap);
  return fmt::format(
      "\\begin{{tabular}}{{@{{}}{}@{{}}}}\n{}\\toprule\n{}\\midrule\n",
      join(columns, fmt::format("@{{\\hspace{{{}em}}}}", gap)),
      left_out.empty() ? "" : "% Left out for width: " + left_out + ". See report --columns.\n",
      tabular_lines(fitted.heading_lines()));
}

Table typeset(Table table, const TypeSize& size) {
  for (std::vector<Cell>& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      auto& [text, datum, address] = row[column];
      if (table.columns[column].align == Align::Right) {
        if (!std::holds_alternative<std::string>(datum)) text = typeset_figures(text);
      } else if (size.widest_name > 0 && column < table.label_columns) {
        text = shortened(text, size.widest_name, latex_ems);
      }
    }
  }
  return table;
}

Tabular set_in(const TypeSize& size, Table table) {
  const bool may_leave_out = !table.has_chosen_columns;
  constexpr std::string_view kFoot = "\\bottomrule\n\\end{tabular}";
  const FittedTable fitted(typeset(std::move(table), size),
                           {.ruler = latex_ems,
                            .width = size.ems,
                            .gap = kNarrowestGap,
                            .narrow_text = std::max(12.0, size.widest_name),
                            .narrowest_text = 7,
                            .may_leave_out = may_leave_out});
  const std::string head = tabular_head(fitted, size.ems);
  const std::size_t head_lines = fitted.heading_lines().size();
  Tabular set{.text = head, .lines = head_lines, .is_whole = fitted.is_whole()};
  for (std::size_t on_page = head_lines; const std::vector<Cell>& row : fitted.table().rows) {
    const std::vector<FittedTable::Line> lines = fitted.lines_of(row);
    if (on_page + lines.size() > size.lines && on_page > head_lines) {
      set.text += fmt::format("{}\n\n{}", kFoot, head);
      set.is_one_page = false;
      on_page = head_lines;
    }
    set.text += tabular_lines(lines);
    on_page += lines.size();
    set.lines += lines.size();
  }
  set.text += kFoot;
  if (!size.command.empty()) set.text = fmt::format("{{{}{}}}", size.command, set.text);
  set.text += "%\n";
  return set;
}

}  // namespace

std::string latex_escaped(std::string_view text) {
  const std::string whole = composed(text);
  std::string escaped;
  for (std::string_view rest = whole; !rest.empty();) {
    const Character letter = take_character(rest);
    if (const std::string_view command = latex_command(letter.code); !command.empty()) {
      escaped += command;
    } else if (!is_in_fonts(letter.code)) {
      escaped += '{' + code_of(letter) + '}';
    } else {
      if (std::string_view("#$%&_{}").find(letter.bytes) != std::string_view::npos) escaped += '\\';
      escaped += letter.bytes;
    }
    if (escaped.ends_with('-') && rest.starts_with('-'))
      escaped += "{}";  // or they would be one dash
  }
  return escaped;
}

std::string typeset_figures(std::string_view text) {
  std::string typeset;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '-' || at + 1 == text.size() || !is_digit(text[at + 1])) {
      typeset += text[at];
    } else {
      typeset += at > 0 && is_digit(text[at - 1]) ? "–" : "−";
    }
  }
  return typeset;
}

double latex_ems(std::string_view text) {
  constexpr double kEmsOfCode = 5.8;  // such as [U+1F60A]
  double ems = 0;
  while (!text.empty()) {
    const Character letter = take_character(text);
    ems += is_in_fonts(letter.code) ? roman_ems(letter.bytes) : kEmsOfCode;
  }
  return ems;
}

Tabular tabular_of(Table table) {
  for (const TypeSize& size : kTypeSizes) {
    if (table.rows.size() >= size.lines) continue;
    if (Tabular set = set_in(size, table); set.is_one_page) return set;
  }
  return set_in(kTypeSizes.back(), std::move(table));
}

std::string latex_text(const Paragraph& paragraph) { return breakable(paragraph.text) + '\n'; }

std::string latex_text(const Table& table) {
  const std::string title = "\\noindent\\textbf{" + breakable(table.title) + "}\\nopagebreak\n\n";
  return (table.title.empty() ? "" : title) + tabular_of(table).text;
}

}  // namespace roundrobin
