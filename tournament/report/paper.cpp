#include "tournament/report/paper.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/latex_text.hpp"

namespace roundrobin {
namespace {

/// Of a table other than the main one, in a paper that is to be short.
constexpr std::size_t kMostLinesInPaper = 30;

std::string prose(const std::string& text) {
  return std::string(trim(render({.blocks = {Paragraph{text}}}, {.format = Format::Latex})));
}

std::string table_float(const Table& table, const std::string& caption) {
  return fmt::format(
      "\\begin{{table*}}[htbp]\n\\centering\n\\caption{{{1}}}\\label{{tab:{0}}}\n\\smallskip\n"
      "\\input{{{0}}}\n\\end{{table*}}\n\n",
      table.key, prose(caption));
}

std::string main_table(const Table& table) {
  if (tabular_of(table).is_one_page) return table_float(table, table.title + '.');
  // A float cannot run over several pages.
  return fmt::format(
      "\\ifdim\\columnwidth<\\textwidth\\onecolumn\\fi\n\\subsection*{{{}}}\n\\input{{{}}}\n\n",
      prose(table.title), table.key);
}

std::string further_tables(const std::vector<Table>& tables) {
  std::string text;
  std::vector<std::string> left_out;
  for (std::size_t index = 1; index < tables.size(); ++index) {
    const Table& table = tables[index];
    if (table.key == kFindingsKey) continue;
    const auto fits = [&] {
      const Tabular set = tabular_of(table);
      return set.is_whole && set.lines <= kMostLinesInPaper;
    };
    if (table.rows.size() < kMostLinesInPaper && fits()) {
      text += table_float(table, table.title + '.');
    } else {
      left_out.push_back(table.key + ".csv");
    }
  }
  if (left_out.empty()) return text;
  return prose("Tables too large for this paper are beside it: " + join(left_out, ", ") + '.') +
         "\n\n" + text;
}

}  // namespace

std::string paper_text(const WriteUp& write_up, const std::vector<Table>& tables) {
  std::string text = fmt::format(R"(\documentclass{{article}}
\usepackage{{booktabs}}
\usepackage{{pgfplots}}
\pgfplotsset{{compat=1.16}}
\sloppy
\renewcommand{{\topfraction}}{{0.95}}
\renewcommand{{\dbltopfraction}}{{0.95}}
\renewcommand{{\textfraction}}{{0.05}}
\renewcommand{{\floatpagefraction}}{{0.7}}
\setcounter{{topnumber}}{{4}}
\setcounter{{dbltopnumber}}{{4}}
\setcounter{{totalnumber}}{{4}}
\title{{{}}}
\author{{}}
\date{{}}
\begin{{document}}
\maketitle

\section{{Method}}
)",
                                 prose(write_up.title));
  if (!write_up.method.empty()) text += prose(write_up.method) + "\n\n";
  for (const std::string& legend : write_up.legends) text += prose(legend) + "\n\n";
  text += "\\begin{description}\\small\\setlength{\\itemsep}{0pt}\\setlength{\\parskip}{0pt}\n";
  for (const auto& [what, fact] : write_up.origin)
    text += fmt::format("\\item[{}] {}\n", prose(what), prose(fact));

  text += "\\end{description}\n\n\\section{Results}\n";
  const auto findings = std::ranges::find(tables, kFindingsKey, &Table::key);
  for (const std::string& finding : write_up.findings) {
    text += prose(finding) + "\n\n";
    if (findings == tables.end()) continue;
    text += "The first table has the same for every player.\n\n" + main_table(*findings);
    break;
  }
  text += main_table(tables.front());
  for (const Illustration& figure : write_up.figures) {
    if (figure.plot.is_empty()) continue;
    text += fmt::format(
        "\\begin{{figure}}[htbp]\n\\centering\n\\input{{{0}}}\n\\caption{{{1}}}\\label{{fig:{0}}}\n"
        "\\end{{figure}}\n\n",
        figure.key, prose(figure.caption));
  }
  return text + further_tables(tables) + "\\end{document}\n";
}

}  // namespace roundrobin
