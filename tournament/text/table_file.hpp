#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tournament/text/text_file.hpp"

namespace roundrobin {

struct TableColumn {
  enum class Need : std::uint8_t { Filled, Present, Nothing };

  std::string name;
  Need need = Need::Filled;
};

/// Reads a table as spreadsheets save it: separated by commas, semicolons, tabs or bars, quoted or
/// not, with anything above the header, and with the columns in any order and letter case among
/// others. `read` gets each row's cells in the order of `columns`. Throws InputError.
void read_table(const TextFile& file, const std::vector<TableColumn>& columns,
                const std::function<void(const std::vector<std::string>&, std::size_t line)>& read);

/// Whether one of the first lines is a header with this column among others.
bool has_column(const TextFile& file, const std::string& column);

}  // namespace roundrobin
