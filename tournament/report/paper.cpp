#include "tournament/report/paper.hpp"

#include <fmt/format.h>

#include <span>

#include "engine/core/text.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/format/latex_text.hpp"

namespace roundrobin {
namespace {

/// Of a table other than the main one, in a paper that is to be short.
constexpr std::size_t kMostLinesInPaper = 30;
/// In letters. A command may name a hundred players.
constexpr double kLongestFact = 300;

std::string prose(const std::string& text) {
  return std::string(trim(render({.blocks = {Paragraph{text}}}, {.format = Format::Latex})));
}

std::string table_float(const Table& table) {
  return fmt::format(
      "\\begin{{table*}}[htbp]\n\\centering\n\\caption{{{1}}}\\label{{tab:{0}}}\n\\smallskip\n"
      "\\input{{{0}}}\n\\end{{table*}}\n\n",
      table.key, prose(table.title + ". " + table.legend));
}

std::string main_table(const Table& table, const ChosenColumns& columns) {
  if (tabular_of(for_paper(table, columns)).is_one_page) return table_float(table);
  // A float cannot run over several pages.
  return fmt::format(
      "\\ifdim\\columnwidth<\\textwidth\\onecolumn\\fi\n\\subsection*{{{}}}\n\\input{{{}}}\n\n",
      prose(table.title), table.key);
}

std::string further_tables(const WriteUp& write_up, const ChosenColumns& columns) {
  std::string text;
  std::vector<std::string> left_out;
  for (const Table& table : std::span(write_up.tables).subspan(1)) {
    if (table.key == kFindingsKey || table.rows_for_people() == 0) continue;
    const auto fits = [&] {
      const Tabular set = tabular_of(for_paper(table, columns));
      return set.is_whole && set.lines <= kMostLinesInPaper;
    };
    if (table.rows_for_people() < kMostLinesInPaper && fits()) {
      text += table_float(table);
    } else {
      left_out.push_back(table.key + ".csv");
    }
  }
  if (left_out.empty()) return text;
  return prose("Tables too large for this paper are beside it: " + join(left_out, ", ") + '.') +
         "\n\n" + text;
}

}  // namespace

Table for_paper(const Table& table, const ChosenColumns& columns) {
  const auto chosen = columns.find(table.key);
  return chosen == columns.end() ? for_people(table) : with_chosen_columns(table, chosen->second);
}

std::string paper_text(const WriteUp& write_up, const ChosenColumns& columns) {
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
  text +=
      "\\begin{description}\\small\\raggedright\\setlength{\\itemsep}{0pt}\\setlength{\\parskip}{"
      "0pt}\n";
  for (const auto& [what, fact] : write_up.origin)
    text += fmt::format("\\item[{}] {}\n", prose(what),
                        prose(shortened(fact, kLongestFact, terminal_columns)));

  text += "\\end{description}\n\n\\section{Results}\n";
  if (const Table* const findings = write_up.findings_table()) {
    text += prose(write_up.findings.front() + " The first table has the same for every player.") +
            "\n\n" + main_table(*findings, columns);
  } else {
    for (const std::string& finding : write_up.findings) text += prose(finding) + "\n\n";
  }
  text += main_table(write_up.tables.front(), columns);
  for (const Illustration& figure : write_up.figures) {
    if (figure.plot.is_empty()) continue;
    text += fmt::format(
        "\\begin{{figure}}[htbp]\n\\centering\n\\input{{{0}}}\n\\caption{{{1}}}\\label{{fig:{0}}}\n"
        "\\end{{figure}}\n\n",
        figure.key, prose(figure.full_caption()));
  }
  return text + further_tables(write_up, columns) + "\\end{document}\n";
}

}  // namespace roundrobin
