#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"

namespace roundrobin {
namespace {

std::string html_cell(std::string_view tag, std::string_view text, const Column& column) {
  return fmt::format(R"(<{0} style="text-align:{1}">{2}</{0}>)", tag,
                     column.align == Align::Left ? "left" : "right", xml_escaped(text));
}

}  // namespace

std::string breakable_html(std::string_view text) {
  return replaced(replaced(xml_escaped(text), ",", ",<wbr>"), ":", ":<wbr>");
}

std::string html_text(const Paragraph& paragraph) {
  return "<p>" + xml_escaped(paragraph.text) + "</p>\n";
}

std::string html_text(const Table& table) {
  std::string html = table.title.empty() ? "" : "<p><b>" + xml_escaped(table.title) + "</b></p>\n";
  html += "<table><thead><tr>";
  for (const Column& column : table.columns) html += html_cell("th", column.heading, column);
  html += "</tr></thead><tbody>\n";
  for (const std::vector<Cell>& row : table.rows) {
    html += "<tr>";
    for (std::size_t at = 0; at < row.size(); ++at)
      html += html_cell("td", row[at].text, table.columns[at]);
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n";
}

}  // namespace roundrobin
