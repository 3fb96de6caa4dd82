#pragma once

#include "tournament/report/tree_labels.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

enum class TreeFormat : std::uint8_t { Text, Svg, Dot, Json };

struct TreePlan {
  /// Empty for the start.
  std::string position;
  TreeFormat format = TreeFormat::Text;
  TreeValues values = TreeValues::ForRoot;
};

/// The one player's search of a position. Throws InputError.
std::string tree(const Config& config, const TreePlan& plan);

}  // namespace roundrobin
