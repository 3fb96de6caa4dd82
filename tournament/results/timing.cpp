#include "tournament/results/timing.hpp"

#include "engine/platform/machine.hpp"
#include "tournament/version.hpp"

namespace roundrobin {

Segment begin_segment(std::string command, unsigned threads) {
  return {.command = std::move(command),
          .version = std::string(program_version()),
          .processor = processor_name(),
          .code_path = name_of(active_code_path()),
          .threads = threads};
}

}  // namespace roundrobin
