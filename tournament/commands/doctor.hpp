#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

struct Finding {
  std::string check;
  bool passed = true;
  std::string detail{};
  Testimony testimony{};
};

/// Tries the configuration's one player on prepared positions and, if it gets through them, grades
/// it against a reference.
std::vector<Finding> examine(const Config& config, const std::optional<Spec>& reference);

bool all_passed(const std::vector<Finding>& findings);

std::string report_findings(const std::vector<Finding>& findings, const Style& style);

}  // namespace roundrobin
