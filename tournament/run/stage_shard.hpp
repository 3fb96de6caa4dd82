#pragma once

#include "tournament/store/folder.hpp"

namespace roundrobin {

/// For a shard of a run with stages, picks the stage to share out: the first that `earlier` has not
/// finished or, without that, the first of all. Throws InputError.
void choose_stage(const std::optional<Folder>& earlier, Config& config);

}  // namespace roundrobin
