#include "tournament/report/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.hpp"
#include "page_assets.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostRowsOnPage = 2000;
constexpr std::size_t kMostBytesOfTable = 900'000;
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
std::string cell_html(const Cell& cell, Align align, bool is_name) {
  constexpr std::size_t kLongestUnwrapped = 28;
  std::string html = align == Align::Left ? breakable_html(cell.text) : xml_escaped(cell.text);
  if (!cell.address.empty())
    html = fmt::format(R"(<a href="#{}">{}</a>)", replaced(cell.address, "&", "&amp;"), html);
  if (align == Align::Right) return fmt::format("<td{}>{}</td>", sort_key(cell.datum), html);
  return fmt::format(R"(<td class="words{}{}">{}</td>)", is_name ? " name" : "",
                     cell.text.size() > kLongestUnwrapped ? " long" : "", html);
}

std::string table_html(const Table& whole) {
  const Table table = for_people(whole, kMostRowsOnPage);
  const auto names = static_cast<std::size_t>(
      std::ranges::find(table.columns, Align::Left, &Column::align) - table.columns.begin());
  std::string html =
      fmt::format(R"(<div class="scroll"><table class="sortable" id="{}"><thead><tr>)", table.key);
  for (std::size_t column = 0; column < table.columns.size(); ++column)
    html += fmt::format(R"(<th scope="col" class="{}{}"><button>{}</button></th>)",
                        table.columns[column].align == Align::Left ? "words" : "",
                        column == names ? " name" : "", xml_escaped(table.columns[column].heading));
  html += "</tr></thead><tbody>\n";
  std::size_t rows = 0;
  for (; rows < table.rows.size() && html.size() < kMostBytesOfTable; ++rows) {
    const std::vector<Cell>& row = table.rows[rows];
    html += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column)
      html += cell_html(row[column], table.columns[column].align, column == names);
    html += "</tr>\n";
  }
  html += "</tbody></table></div>\n";
  if (!table.legend.empty()) html += "<p>" + element("small", table.legend) + "</p>\n";
  if (rows == whole.rows_for_people()) return html;
  return html + element("p", fmt::format("These are the first {} rows; {}.csv has them all.", rows,
                                         table.key));
}

Section findings_section(const WriteUp& write_up) {
  Section section{"summary", "Findings", ""};
  if (const Table* const table = write_up.findings_table()) {
    section.html = element("p", table->title + '.') + table_html(*table);
    return section;
  }
  for (const std::string& finding : write_up.findings) section.html += element("p", finding);
  return section;
}

Section main_section(const WriteUp& write_up) {
  const Table& table = write_up.tables.front();
  Section section{"main-table", table.title, table_html(table)};
  for (const std::string& legend : write_up.legends)
    section.html += "<p>" + element("small", legend) + "</p>\n";
  return section;
}

Section figures_section(const WriteUp& write_up) {
  std::string html;
  for (const Illustration& figure : write_up.figures) {
    if (figure.plot.is_empty()) continue;
    const std::string caption = figure.full_caption();
    html += fmt::format(R"(<figure id="{}">{}{}</figure>)", figure.key,
                        svg_text(figure.plot, caption), element("figcaption", caption));
  }
  return {"figures", "Figures", html.empty() ? "" : "<div>" + html + "</div>"};
}

Section tables_section(const WriteUp& write_up) {
  Section section{"tables", "Tables", ""};
  for (std::size_t index = 1; index < write_up.tables.size(); ++index) {
    const Table& table = write_up.tables[index];
    if (table.rows_for_people() == 0 || table.key == "cross_table" || table.key == kFindingsKey)
      continue;
    section.html += fmt::format("<details{}><summary>{}</summary>\n{}</details>\n",
                                table.rows_for_people() <= kMostRowsUnfolded ? " open" : "",
                                element("h3", table.title), table_html(table));
  }
  return section;
}

Section listings_section(const WriteUp& write_up) {
  Section section{"output", "Output", ""};
  for (const auto& [title, text] : write_up.listings) {
    if (text.empty()) continue;
    section.html += element("h3", title) + R"(<pre tabindex="0">)";
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
      section.html += xml_escaped(replaced(line, "\t", "    ")) + '\n';
    section.html += "</pre>\n";
  }
  return section;
}

Section origin_section(const WriteUp& write_up) {
  std::string html = write_up.method.empty() ? "" : element("p", write_up.method);
  html += "<dl>\n";
  for (const auto& [what, fact] : write_up.origin)
    html += element("dt", what) + element("dd", fact);
  return {"method", "Method", html + "</dl>\n"};
}

/// With as many games as fit in so many bytes.
std::string games_html(const GameSample& sample, std::size_t room) {
  std::string games;
  Count kept = 0;
  for (; kept < sample.games.size() && games.size() + sample.games[kept].size() < room; ++kept)
    games.append(kept > 0 ? ",\n" : "").append(sample.games[kept]);
  return fmt::format(R"(<p><small>{}</small></p>
{}<script type="application/json" id="data">{{"field":{},"games":[
{}]}}</script>
)",
                     xml_escaped(sample.extent(kept)), kPageGames, sample.field, games);
}

}  // namespace

std::string page_text(const WriteUp& write_up) {
  std::vector<Section> sections = {findings_section(write_up), main_section(write_up),
                                   figures_section(write_up)};
  sections.insert(sections.end(), write_up.sections.begin(), write_up.sections.end());
  const std::size_t games = sections.size();
  sections.insert(sections.end(), {{"games", "Games", ""},
                                   tables_section(write_up),
                                   listings_section(write_up),
                                   origin_section(write_up)});
  const GameSample& sample = write_up.sample;
  if (!sample.games.empty()) {
    constexpr std::size_t kFrame = 5000;
    std::size_t used =
        kFrame + kPageStyle.size() + kPageScript.size() + kPageGames.size() + sample.field.size();
    for (const Section& section : sections) used += section.html.size();
    sections[games].html = games_html(sample, kMostBytesOfPage - std::min(used, kMostBytesOfPage));
  }

  std::string links;
  std::string body;
  for (const auto& [id, title, html] : sections) {
    if (html.empty()) continue;
    links += fmt::format("<a href=\"#{}\">{}</a>\n", id,
                         xml_escaped(title.substr(0, title.find_first_of(",:"))));
    body += fmt::format("<section id=\"{}\">\n{}{}</section>\n", id, element("h2", title), html);
  }
  constexpr std::string_view kGoToGame =
      R"(<form id="go"><label>Go to game <input inputmode="numeric" pattern=" *[0-9]+ *" required></label> <button>Go</button></form>)";
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<header><h1>{0}</h1></header>
<nav>
{2}{3}</nav>
<main>
{4}</main>
<script>{5}</script>
</body>
</html>
)",
                     xml_escaped(write_up.title), kPageStyle, links,
                     sample.games.empty() ? "" : kGoToGame, body, kPageScript);
}

}  // namespace roundrobin
