#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/format/document.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

struct Diagnosis {
  std::string check;
  bool passed = true;
  std::string detail{};
  /// What the program wrote to standard error.
  std::string log{};
  /// It then says nothing of the program.
  bool is_references_fault = false;

  static Diagnosis of_forfeit(std::string check, const Forfeit& forfeit);
};

/// Tries the configuration's one player on prepared positions, or in whole games if it keeps its
/// own board. If it gets through them, grades it against a reference.
std::vector<Diagnosis> examine(const Config& config, const std::optional<Spec>& reference);

bool all_passed(const std::vector<Diagnosis>& diagnoses);

std::string report_diagnoses(const std::vector<Diagnosis>& diagnoses, const Style& style);

}  // namespace roundrobin
