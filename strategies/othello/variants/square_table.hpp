#pragma once

// `eval=squares`: a weight for each square, from the user's file.

#include <string>
#include <vector>

#include "engine/core/options.hpp"

namespace roundrobin::othello {

/// The rows of numbers in a file. Throws InputError.
using GridReader = std::vector<std::vector<double>> (*)(const std::string& file);

/// Registers the evaluation. A spec keeps the numbers, as `weights=FILE[1 2 .../3 4 ...]`, so a
/// stored run needs the file no more.
struct RegisterSquareTable {
  explicit RegisterSquareTable(GridReader read);
};

/// Throws InputError if a player's options hold a table for a board of another size. Returns a
/// warning if its table, or its `mix`, loses a weight to rounding.
std::vector<std::string> check_weights(const Options& player, int size);

}  // namespace roundrobin::othello
