#pragma once

// Numbers as spreadsheets write them, where a comma or a point may mark decimals or thousands.

#include <string>
#include <string_view>
#include <vector>

namespace roundrobin {

/// Throws InputError if one of the marks could be that of thousands, as in 1,200.
void refuse_if_grouped(std::string_view number, std::string_view marks);

/// A row's whole numbers, such as `12.0` and `1,200`, as plain digits. A cell that is none stays as
/// it is. Throws InputError if the row does not show whether `1,000` is one or a thousand.
std::vector<std::string> plain_integers(std::vector<std::string> cells);

}  // namespace roundrobin
