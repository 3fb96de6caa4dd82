#pragma once

#include "tournament/roundrobin.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {

/// `doctor --roster`: examines every student, and says who will not run, and why. The verdict fails
/// if there is any. Throws InputError or RunFailure.
Results examine_class(Config terms, const std::filesystem::path& roster,
                      const std::optional<Spec>& reference, const Observer& observer);

}  // namespace roundrobin
