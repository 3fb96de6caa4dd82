#pragma once

#include <string>
#include <string_view>

#include "tournament/format/document.hpp"

namespace roundrobin {

/// A character that pdflatex lacks is written as its code.
std::string latex_escaped(std::string_view text);

/// With true minus signs, and dashes in ranges.
std::string typeset_figures(std::string_view text);

/// The width of escaped text, in ems of roman type.
double latex_ems(std::string_view text);

struct Tabular {
  /// One `tabular`, in smaller type if only that fits a page. If none does, one for each page.
  std::string text;
  std::size_t lines = 0;
  bool is_one_page = true;
  /// Whether it lost only spare columns.
  bool is_whole = true;
};

/// It fits the text of a plain `article`, unless its columns were chosen. The table must have only
/// the columns that people see.
Tabular tabular_of(Table table);

}  // namespace roundrobin
