#pragma once

// The syntax of Portable Game Notation, without what its games mean.

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/game.hpp"

namespace roundrobin::othello {

struct PgnGame {
  std::size_t line = 0;
  /// By their keys in lower case.
  std::map<std::string, std::string> tags{};
  bool names_black_first = false;
  std::string moves{};
  /// The first thing wrong with its text.
  std::string fault{};

  /// Empty if it has none.
  [[nodiscard]] std::string tag(const std::string& key) const {
    const auto found = tags.find(key);
    return found == tags.end() ? "" : found->second;
  }
};

/// By its first tag or move number, wherever a title leaves that.
bool is_pgn(std::string_view text);

/// Cuts the text into games, leaving out comments, variations and move numbers.
void scan_pgn(std::string_view text, const std::function<void(const PgnGame&)>& found);

/// `34-30` or `34:30`, as two numbers.
std::optional<std::array<Score, 2>> disc_counts(std::string_view result);

}  // namespace roundrobin::othello
