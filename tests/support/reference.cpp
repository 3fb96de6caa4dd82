#include "tests/support/reference.hpp"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace roundrobin {

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return ROUNDROBIN_SOURCE_DIR / relative;
}

std::vector<Row> reference(const std::string& name) {
  std::ifstream file(source_path("tests/data") / (name + ".tsv"));
  std::string header;
  std::getline(file.ignore(), header);
  const auto columns = split(header, '\t');
  std::vector<Row> rows;
  for (std::string line; std::getline(file, line);) {
    Row& row = rows.emplace_back();
    const auto cells = split(line, '\t');
    for (std::size_t i = 0; i < columns.size(); ++i) row[std::string(columns[i])] = cells.at(i);
  }
  if (rows.empty()) throw std::runtime_error("no reference rows in " + name);
  return rows;
}

std::string published_table(const std::string& search) {
  std::string table;
  for (const Row& row : reference("course_table")) {
    if (row.at("search") != search) continue;
    table +=
        fmt::format("{} wins={} boards={} || {} wins={} boards={}\n", row.at("a"), row.at("a_wins"),
                    row.at("a_boards"), row.at("b"), row.at("b_wins"), row.at("b_boards"));
  }
  return table;
}

}  // namespace roundrobin
