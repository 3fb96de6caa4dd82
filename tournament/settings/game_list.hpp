#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// Shows `read` each entry of a list with one per line, without comments, a spreadsheet's quotes,
/// a title or numbers that are no moves. Returns warnings of the last two. Throws InputError, also
/// if there is no `what` in the file.
std::vector<std::string> read_game_list(const TextFile& list, const GameType& game,
                                        const Options& rules, std::string_view what,
                                        const LineVisitor& read);

}  // namespace roundrobin
