// Markdown and XML.

#include <fmt/format.h>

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

template <class Item>
  requires std::same_as<Item, Cell> || std::same_as<Item, Column>
std::string markdown_row(const std::vector<Item>& items, std::string Item::* text) {
  std::vector<std::string> cells;
  cells.reserve(items.size());
  for (const Item& item : items) cells.push_back(markdown_escaped(item.*text));
  return fmt::format("| {} |\n", join(cells, " | "));
}

}  // namespace

std::string markdown_text(const Paragraph& paragraph) {
  // A sentence may begin with a name, which must not start a list.
  const bool like_list = paragraph.text.starts_with('-') || paragraph.text.starts_with('+');
  return (like_list ? "\\" : "") + markdown_escaped(paragraph.text) + '\n';
}

std::string markdown_text(const Table& table) {
  std::string text = table.title.empty() ? "" : "### " + markdown_escaped(table.title) + "\n\n";
  text += markdown_row(table.columns, &Column::heading);
  for (const Column& column : table.columns)
    text += column.align == Align::Left ? "|:---" : "|---:";
  text += "|\n";
  for (const auto& cells : table.rows) text += markdown_row(cells, &Cell::text);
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
