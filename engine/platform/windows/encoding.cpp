#include "engine/platform/encoding.hpp"

#include <fmt/format.h>

#include <cstring>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {
namespace {

std::string narrowed(std::wstring_view text, DWORD flags) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, flags, text.data(), static_cast<int>(text.size()), bytes.data(),
                          static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

}  // namespace

std::wstring to_wide(std::string_view text, UINT code_page) {
  std::wstring wide(text.size(), L'\0');
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(code_page, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                          static_cast<int>(wide.size()))));
  return wide;
}

std::string to_narrow(std::wstring_view text) { return narrowed(text, 0); }

std::string cause_of(std::error_code error) {
  const std::error_condition known = error.default_error_condition();
  return known.category() == std::generic_category()
             ? known.message()
             : fmt::format("Windows error {}", error.value());
}

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
  if (encoding == Encoding::Windows1252) return to_narrow(to_wide(bytes, 1252));
  if (encoding == Encoding::Dos850) return to_narrow(to_wide(bytes, 850));
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::wstring wide(bytes.size() / 2, L'\0');
  std::memcpy(wide.data(), bytes.data(), bytes.size());
  if (encoding == Encoding::Utf16Big) {
    for (wchar_t& unit : wide) unit = __builtin_bswap16(unit);
  }
  std::string text = narrowed(wide, WC_ERR_INVALID_CHARS);
  if (text.empty() && !wide.empty()) return std::nullopt;
  return text;
}

}  // namespace roundrobin
