#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/core/game.hpp"

namespace roundrobin {

enum class Format : std::uint8_t { Table, Json, Csv, Markdown, Latex, Html };
/// As `--format` takes them, in the same order. HTML is for notebooks.
inline constexpr std::array kFormatNames = {"table", "json", "csv", "markdown", "latex"};

struct Style {
  Format format = Format::Table;
  std::size_t width = 80;
  Colour colour = Colour::Off;
  /// A long list of pairs would bury the standings, so it is otherwise cut short.
  bool lists_every_pair = false;
  /// A terminal otherwise gets the main tables, and of those the columns that fit.
  bool is_full = false;

  /// Whether to show only what matters most.
  [[nodiscard]] bool is_brief() const {
    return format == Format::Table && !is_full && !lists_every_pair;
  }
};

}  // namespace roundrobin
