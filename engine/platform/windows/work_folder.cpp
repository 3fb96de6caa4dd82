#include "engine/platform/work_folder.hpp"

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr WindowsTicks kMark = kDateOfCopies - kWindowsEpoch;

Handle opened(const fs::path& path, DWORD access, DWORD sharing) {
  return Handle(CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING,
                            FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

}  // namespace

void mark_as_copied(const fs::path& path) {
  const auto date = std::bit_cast<FILETIME>(kMark);
  const Handle file = opened(path, FILE_WRITE_ATTRIBUTES, kShareAll);
  if (!file.is_open() || SetFileTime(file.get(), nullptr, nullptr, &date) == FALSE)
    throw fs::filesystem_error("", path, last_error());
}

bool is_marked_as_copied(const fs::path& path) {
  // That fails for a file that the program has open for writing, and may yet change.
  const Handle file = opened(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE);
  FILETIME date{};
  return GetFileTime(file.get(), nullptr, nullptr, &date) != FALSE && ticks_in(date) == kMark;
}

// Links need a privilege here. Child finds a venv and node_modules in the folder itself.
void link_in_copy(const fs::path& /*original*/, const fs::path& /*folder*/,
                  const fs::path& /*made*/) {}

}  // namespace roundrobin
