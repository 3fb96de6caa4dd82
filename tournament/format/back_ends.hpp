#pragma once

#include <string>

#include "tournament/format/document.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {

// The tables given to these have only the columns that their readers see.

std::string terminal_text(const Paragraph& paragraph, const Style& style);
std::string terminal_text(const Table& table, const Style& style);
std::string markdown_text(const Paragraph& paragraph);
std::string markdown_text(const Table& table);
std::string latex_text(const Paragraph& paragraph);
std::string latex_text(const Table& table);
std::string html_text(const Paragraph& paragraph);
std::string html_text(const Table& table);
std::string csv_text(const Table& table);
std::string csv_text(const WholeTable& table);
std::string csv_line(const std::vector<Cell>& row);

/// Printable, and safe in an element or an attribute of XML or HTML.
std::string xml_escaped(std::string_view text);

/// The same with places for a line to end, as after the commas of a spec.
std::string breakable_html(std::string_view text);

}  // namespace roundrobin
