#pragma once

#include <filesystem>

#include "engine/platform/file.hpp"
#include "tournament/text/json.hpp"

namespace roundrobin {

/// The --out of a command that may be repeated there. A record in it shows that it is that
/// command's, and a lock keeps a second one out.
class Workplace {
 public:
  /// Makes the folder if need be. Throws InputError if it holds something else, or is in use.
  Workplace(const std::filesystem::path& folder, const char* record_name, const char* command);

  /// Throws RunFailure.
  void save() const { replace_file(file_, by_lines(record)); }

  /// What the command remembers.
  Json record = Json::object();

 private:
  std::filesystem::path file_;
  std::optional<OutputFile> lock_;
};

}  // namespace roundrobin
