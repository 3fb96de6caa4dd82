#pragma once

// What all of this folder needs of Windows.

#include <windows.h>

#include <bit>
#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace roundrobin {

/// An object of the system's, which is closed with this one.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (is_open()) CloseHandle(handle_);
  }

  [[nodiscard]] HANDLE get() const { return handle_; }
  [[nodiscard]] bool is_open() const { return handle_ != nullptr; }
  HANDLE release() { return std::exchange(handle_, nullptr); }

 private:
  HANDLE handle_;
};

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The unit of all its times.
using WindowsTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

inline constexpr std::chrono::sys_days kWindowsEpoch = std::chrono::year(1601) / 1 / 1;

inline WindowsTicks ticks_in(FILETIME time) { return std::bit_cast<WindowsTicks>(time); }

std::wstring to_wide(std::string_view text, UINT code_page = CP_UTF8);
std::string to_narrow(std::wstring_view text);

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

/// In English and UTF-8, where `message` would be in the user's language and code page.
std::string cause_of(std::error_code error);

}  // namespace roundrobin
