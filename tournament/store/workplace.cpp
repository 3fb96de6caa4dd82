#include "tournament/store/workplace.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace roundrobin {

Workplace::Workplace(const std::filesystem::path& folder, const char* record_name,
                     const char* command)
    : file_(folder / record_name) {
  // The record is replaced as a whole, so it cannot hold the lock itself.
  const auto lock = std::filesystem::path(file_).replace_extension(".lock");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw InputError(fmt::format("cannot make the folder {} ({}); give another --out",
                                 quote(folder.string()), error.message()));
  if (!std::filesystem::exists(lock) && !std::filesystem::exists(file_) &&
      !std::filesystem::is_empty(folder))
    throw InputError(
        fmt::format("--out {} is not empty; give a new or empty folder, or one that `{}` wrote",
                    quote(folder.string()), command));
  check_writable(file_);
  if (!lock_.emplace(lock).try_lock())
    throw InputError(
        fmt::format("another `{}` is at work in {}; wait for it", command, quote(folder.string())));
  if (std::filesystem::exists(file_)) record = parse_object(file_.string(), stored_text(file_));
}

}  // namespace roundrobin
