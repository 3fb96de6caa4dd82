#pragma once

#include <string>

#include "tournament/report/write_up.hpp"

namespace roundrobin {

/// For people, with any columns that were chosen for it. Throws InputError.
Table for_paper(const Table& table, const ChosenColumns& columns);

/// report.tex, which inputs the files of the tables and figures. It suits one column or two.
std::string paper_text(const WriteUp& write_up, const ChosenColumns& columns);

}  // namespace roundrobin
