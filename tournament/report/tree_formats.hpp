#pragma once

#include "tournament/report/tree_labels.hpp"

namespace roundrobin {

/// An outline, for the terminal.
std::string tree_text(const DrawnSearch& search);
/// The root of the last pass, with any others under `earlier`.
std::string tree_json(const DrawnSearch& search);
/// For Graphviz.
std::string tree_dot(const DrawnSearch& search);
std::string tree_svg(const DrawnSearch& search);

}  // namespace roundrobin
