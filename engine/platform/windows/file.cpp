#include "engine/platform/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "engine/core/text.hpp"
#include "engine/platform/windows/win32.hpp"

// After windows.h, which it needs.
#include <shlwapi.h>

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

HANDLE handle_of(std::intptr_t file) { return std::bit_cast<HANDLE>(file); }

OVERLAPPED at_offset(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

bool may_open(const fs::path& path, DWORD access) {
  return Handle(CreateFileW(path.c_str(), access, kShareAll, nullptr, OPEN_EXISTING,
                            FILE_FLAG_BACKUP_SEMANTICS, nullptr))
      .is_open();
}

/// A file cannot be replaced or removed while a reader or a virus scanner has it open.
std::error_code patiently(const std::function<BOOL()>& change) {
  constexpr int kTries = 100;
  for (int tries = 1; change() == FALSE; ++tries) {
    const std::error_code error = last_error();
    const bool is_in_use =
        error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_ACCESS_DENIED;
    if (!is_in_use || tries == kTries) return error;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return {};
}

}  // namespace

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)),
      file_(
          std::bit_cast<std::intptr_t>(CreateFileW(path_.c_str(), GENERIC_WRITE, kShareAll, nullptr,
                                                   OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {
  if (handle_of(file_) == INVALID_HANDLE_VALUE) fail();
}

OutputFile::~OutputFile() { CloseHandle(handle_of(file_)); }

bool OutputFile::try_lock() const {
  // Nobody can read what is locked, so it is a byte far past the end.
  OVERLAPPED place = at_offset(std::uint64_t{1} << 62);
  // Some network file systems have no locks, which is no reason to refuse them.
  return LockFileEx(handle_of(file_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &place) != FALSE ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

void OutputFile::truncate(std::uintmax_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  if (SetFileInformationByHandle(handle_of(file_), FileEndOfFileInfo, &end, sizeof end) == FALSE)
    fail();
}

void OutputFile::append(std::string_view bytes) const {
  constexpr std::uint64_t kEndOfFile = ~std::uint64_t{0};
  constexpr std::size_t kMostAtOnce = std::size_t{1} << 30;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    OVERLAPPED place = at_offset(kEndOfFile);
    if (WriteFile(handle_of(file_), bytes.data(),
                  static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce)), &written,
                  &place) == FALSE)
      fail();
  }
}

void OutputFile::sync() const {
  if (FlushFileBuffers(handle_of(file_)) == FALSE && GetLastError() != ERROR_INVALID_FUNCTION)
    fail();
}

void OutputFile::fail() const {
  const std::error_code error = last_error();
  const bool is_in_use = error.value() == ERROR_SHARING_VIOLATION;
  throw RunFailure(fmt::format("cannot write {}: {}", path_.string(),
                               is_in_use ? "another program has it open" : cause_of(error)));
}

std::FILE* open_to_read(const fs::path& path) { return _wfopen(path.c_str(), L"rb"); }

void move_path(const fs::path& from, const fs::path& to) {
  const std::error_code error =
      patiently([&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); });
  if (error)
    throw RunFailure(
        fmt::format("cannot move {} to {} ({}); close any program that has either open",
                    from.string(), to.string(), cause_of(error)));
}

// GCC's remove_all would follow a junction, and stop at a file that is read-only.
void remove_tree(const fs::path& path, std::error_code& error) {
  error.clear();
  const DWORD kind = GetFileAttributesW(path.c_str());
  if (kind == INVALID_FILE_ATTRIBUTES) return;
  const bool is_folder = (kind & FILE_ATTRIBUTE_DIRECTORY) != 0;
  if ((kind & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  const auto remove = [&] {
    return is_folder ? RemoveDirectoryW(path.c_str()) : DeleteFileW(path.c_str());
  };
  // That alone removes a junction. OneDrive's folders look like one, but must be emptied.
  error = patiently(remove);
  if (error.value() != ERROR_DIR_NOT_EMPTY) return;
  for (fs::directory_iterator entry(path, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    remove_tree(entry->path(), error);
    if (error) return;
  }
  if (!error) error = patiently(remove);
}

// GCC's last_write_time has only whole seconds.
fs::file_time_type time_of_change(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == FALSE)
    return fs::file_time_type::min();
  return std::chrono::file_clock::from_sys(kWindowsEpoch + ticks_in(facts.ftLastWriteTime));
}

bool matches_wildcards(const fs::path& pattern, const fs::path& name) {
  return PathMatchSpecW(name.c_str(), pattern.c_str()) != FALSE &&
         (!name.native().starts_with(L'.') || pattern.native().starts_with(L'.'));
}

// Not a batch file, whose arguments cmd.exe would read as commands.
bool is_executable(const fs::path& path) {
  // The Store's programs are links that cannot be opened.
  const DWORD kind = GetFileAttributesW(path.c_str());
  return kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
         lower(path.extension().string()) == ".exe";
}

bool is_readable(const fs::path& path) { return may_open(path, GENERIC_READ); }

bool is_writable(const fs::path& path) { return may_open(path, FILE_WRITE_DATA); }

}  // namespace roundrobin
