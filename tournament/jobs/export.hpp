#pragma once

#include "tournament/jobs/show.hpp"

namespace roundrobin {

/// Streams a folder's games as `transcript`, `csv` or one of the game's own formats. Throws
/// InputError.
void export_games(const Folder& folder, std::string_view format, const Sink& sink);

}  // namespace roundrobin
