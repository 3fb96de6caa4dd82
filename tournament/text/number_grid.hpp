#pragma once

#include <vector>

#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// The rows of numbers in a file: as a spreadsheet saves them, as typed with spaces between, or as
/// a list in a program. Comments, titles, and the labels of a square table's rows and columns are
/// left out. Throws InputError.
std::vector<std::vector<double>> read_number_grid(const TextFile& file);

}  // namespace roundrobin
