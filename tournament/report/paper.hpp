#pragma once

#include <string>

#include "tournament/report/write_up.hpp"

namespace roundrobin {

/// report.tex, which inputs the files of the figures and of these tables, the main one first. It
/// suits one column or two.
std::string paper_text(const WriteUp& write_up, const std::vector<Table>& tables);

}  // namespace roundrobin
