#pragma once

#include <string>

#include "tournament/commands/check.hpp"
#include "tournament/format/document.hpp"

namespace roundrobin {

Document report(const CheckResult& result, Format format);

/// JUnit XML, with a test case for each player.
std::string junit_text(const CheckResult& result);

}  // namespace roundrobin
