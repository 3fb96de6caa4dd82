#pragma once

#include <map>

#include "tournament/referee/game_type.hpp"

namespace roundrobin {

/// What the Python package does for the library. In any other build these are null.
struct PythonHost {
  /// One interpreter runs on one core, so it takes a referee of its own to use `threads` of them.
  std::unique_ptr<Referee> (*referee)(const GameType& game, const Terms& terms,
                                      const std::vector<Spec>& players, unsigned threads) = nullptr;
  /// A hash of each piece of source behind a `code`, by its name.
  std::map<std::string, std::string> (*sources)(const std::string& code) = nullptr;
};

inline PythonHost python_host;

}  // namespace roundrobin
