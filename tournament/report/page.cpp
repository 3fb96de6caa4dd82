#include "tournament/report/page.hpp"

#include <fmt/format.h>

#include <sstream>

#include "engine/core/text.hpp"
#include "page_assets.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostRowsOnPage = 2000;
constexpr std::size_t kMostRowsUnfolded = 40;

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, xml_escaped(text));
}

std::string sort_key(const Datum& datum) {
  if (const auto* const whole = std::get_if<std::int64_t>(&datum))
    return fmt::format(R"( data-sort="{}")", *whole);
  if (const auto* const real = std::get_if<double>(&datum))
    return fmt::format(R"( data-sort="{}")", *real);
  return {};
}

/// A long text may wrap, and best after a comma.
std::string cell_html(const Cell& cell, Align align) {
  constexpr std::size_t kLongestUnwrapped = 28;
  if (align == Align::Right)
    return fmt::format("<td{}>{}</td>", sort_key(cell.datum), xml_escaped(cell.text));
  std::string html;
  for (const char letter : xml_escaped(cell.text))
    html += letter == ',' ? ",<wbr>" : std::string(1, letter);
  return fmt::format(R"(<td class="words{}">{}</td>)",
                     cell.text.size() > kLongestUnwrapped ? " long" : "", html);
}

std::string table_html(const Table& whole) {
  const Table table = for_people(whole);
  const auto style = [&](std::size_t column) {
    return table.columns[column].align == Align::Left ? R"( class="words")" : "";
  };
  std::string html =
      fmt::format(R"(<div class="scroll"><table class="sortable" id="{}"><thead><tr>)", table.key);
  for (std::size_t column = 0; column < table.columns.size(); ++column)
    html += fmt::format(R"(<th scope="col"{}><button>{}</button></th>)", style(column),
                        xml_escaped(table.columns[column].heading));
  html += "</tr></thead><tbody>\n";
  for (std::size_t row = 0; row < std::min(table.rows.size(), kMostRowsOnPage); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < table.columns.size(); ++column)
      html += cell_html(table.rows[row][column], table.columns[column].align);
    html += "</tr>\n";
  }
  html += "</tbody></table></div>\n";
  if (table.rows.size() <= kMostRowsOnPage) return html;
  return html + element("p", fmt::format("These are the first {} rows; {}.csv has all {}.",
                                         kMostRowsOnPage, table.key, table.rows.size()));
}

std::string further_table_html(const Table& table) {
  if (table.rows.empty() || table.key == "cross_table") return {};
  return fmt::format("<details{}><summary>{}</summary>\n{}</details>\n",
                     table.rows.size() <= kMostRowsUnfolded ? " open" : "",
                     element("h2", table.title), table_html(table));
}

}  // namespace

std::string page_text(const WriteUp& write_up) {
  std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
{}<style>{}</style>
</head>
<body>
)",
                                 element("title", write_up.title), kPageStyle);
  html += element("h1", write_up.title);
  for (const std::string& finding : write_up.findings) html += element("p", finding);

  html += element("h2", write_up.tables.front().title) + table_html(write_up.tables.front());
  for (const std::string& legend : write_up.legends)
    html += "<p>" + element("small", legend) + "</p>\n";
  html += write_up.explorer;
  std::string figures;
  for (const auto& [key, caption, svg] : write_up.figures) {
    if (!svg.empty())
      figures +=
          fmt::format(R"(<figure id="{}">{}{}</figure>)", key, svg, element("figcaption", caption));
  }
  if (!figures.empty()) html += element("h2", "Figures") + figures;
  for (std::size_t index = 1; index < write_up.tables.size(); ++index)
    html += further_table_html(write_up.tables[index]);
  for (const auto& [title, text] : write_up.listings) {
    if (text.empty()) continue;
    html += element("h2", title) + "<pre>";
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
      html += xml_escaped(replaced(line, "\t", "    ")) + '\n';
    html += "</pre>\n";
  }

  html += element("h2", "How this was made") + "<dl>\n";
  for (const auto& [what, fact] : write_up.origin)
    html += element("dt", what) + element("dd", fact);
  return html + fmt::format("</dl>\n<script>{}</script>\n</body>\n</html>\n", kPageScript);
}

}  // namespace roundrobin
