#pragma once

#include "tournament/commands/show.hpp"

namespace roundrobin {

/// Streams a folder's games as `transcript`, `csv` or one of the game's own formats. Returns
/// how many unplayed games it left out, since only CSV can mark them. Throws InputError.
Count export_games(const Folder& folder, std::string_view format, const Sink& sink);

}  // namespace roundrobin
