#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tournament/text/text_file.hpp"

namespace roundrobin {

struct TableColumn {
  enum class Need : std::uint8_t { Filled, Present, Nothing };

  std::string name;
  Need need = Need::Filled;
};

/// Every cell of a table. A column is known by its name in any letter case.
struct WholeTable {
  std::vector<std::string> columns{};
  std::vector<std::vector<std::string>> rows{};

  [[nodiscard]] std::optional<std::size_t> find(std::string_view column) const;
  /// Empty if there is no such column.
  [[nodiscard]] std::string get(std::size_t row, std::string_view column) const;
  /// Adds the column if need be.
  void set(std::size_t row, const std::string& column, std::string text);
  /// Returns its place.
  std::size_t add_row();
};

using RowVisitor = std::function<void(const std::vector<std::string>&, std::size_t line)>;

/// Reads a table as spreadsheets save it: separated by commas, semicolons, tabs or bars, quoted or
/// not, with anything above the header, and with the columns in any order and letter case among
/// others, and perhaps with a row of totals. `read` gets each row's cells in the order of
/// `columns`, and `whole` everything. Throws InputError.
void read_table(const TextFile& file, const std::vector<TableColumn>& columns,
                const RowVisitor& read, WholeTable* whole = nullptr);

/// Whether it is the label of a row of sums.
bool means_total(std::string_view cell);

/// From 0, if one of the first lines is a header with this column among others.
std::optional<std::size_t> place_of_column(const TextFile& file, const std::string& column);

inline bool has_column(const TextFile& file, const std::string& column) {
  return place_of_column(file, column).has_value();
}

}  // namespace roundrobin
