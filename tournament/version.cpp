#include "tournament/version.hpp"

namespace roundrobin {

std::string_view program_version() { return ROUNDROBIN_VERSION; }

}  // namespace roundrobin
