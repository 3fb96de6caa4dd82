#pragma once

#include "tournament/format/document.hpp"
#include "tournament/results/measurements.hpp"

namespace roundrobin {

/// The tables that explain a saving: by phase, against the minimal tree, by technique and by
/// budget. One that has no data has no rows.
std::vector<Table> savings_tables(const Measurements& measured);

/// Empty if none of them has a row.
std::string savings_legend(const Measurements& measured);

/// A tidy table has a row for each position and player.
std::vector<Column> tidy_columns();
std::vector<Cell> tidy_row(const Measurements& measured, std::size_t position,
                           const CompareRow& row);

}  // namespace roundrobin
