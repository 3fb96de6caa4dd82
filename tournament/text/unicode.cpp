#include "tournament/text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cctype>
#include <cstdlib>
#include <memory>

namespace roundrobin {
namespace {

constexpr char32_t kReplacement = 0xfffd;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_stray(const Character& character) {
  return character.code == kReplacement && character.bytes.size() == 1;
}

/// Controls, line separators, and the marks that reverse the text after them.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

/// Composed, after these further changes.
std::string mapped(std::string_view text, unsigned changes) {
  utf8proc_uint8_t* result = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | changes);
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &result, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return length < 0 ? std::string(text) : std::string(result, result + length);
}

}  // namespace

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (length <= 0) code = kReplacement;
  const Character character{
      .code = static_cast<char32_t>(code),
      .bytes = text.substr(0, length <= 0 ? 1 : static_cast<std::size_t>(length)),
      .width = static_cast<std::size_t>(utf8proc_charwidth(code))};
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {
      text.remove_prefix(1);
    } else if (is_stray(take_character(text))) {
      return false;
    }
  }
  return true;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += take_character(text).width;
  return width;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (!is_stray(character) && !is_control(character.code)) {
      safe += character.bytes;
      continue;
    }
    for (const char byte : character.bytes)
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return safe;
}

std::string composed(std::string_view text) { return mapped(text, 0); }

std::string plain_letters(std::string_view text) {
  std::string letters = mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return letters;
}

std::string printable_lines(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1))
    lines += printable(text.substr(0, end)) + '\n';
  return lines + printable(text);
}

}  // namespace roundrobin
