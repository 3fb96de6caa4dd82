#include "engine/platform/child.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/platform/machine.hpp"
#include "engine/platform/work_folder.hpp"

namespace roundrobin {

std::filesystem::path new_scratch_name() {
  std::error_code missing;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(missing);
  if (missing) throw RunFailure("cannot give a program a scratch folder: " + missing.message());
  return std::filesystem::canonical(temporary) /
         (std::string(kScratchPrefix) + std::to_string(secret_seed()));
}

int milliseconds_in(std::chrono::duration<double> time) {
  return static_cast<int>(std::ceil(1000 * std::max(0.0, time.count())));
}

}  // namespace roundrobin
