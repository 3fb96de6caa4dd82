#pragma once

#include <string>
#include <string_view>

namespace roundrobin {

struct Character {
  /// U+FFFD for a byte that is not UTF-8.
  char32_t code;
  std::string_view bytes;
  /// In terminal columns.
  std::size_t width;
};

/// Takes one character off the front of a text that is not empty.
Character take_character(std::string_view& text);

bool is_utf8(std::string_view text);

std::size_t display_width(std::string_view text);

/// The text with control characters and stray bytes spelled out, such as `\x1b`, so that it
/// cannot drive a terminal or break a line.
std::string printable(std::string_view text);
/// The same, but for the ends of lines.
std::string printable_lines(std::string_view text);

/// Valid UTF-8 in normal form C, in which accented letters have one spelling.
std::string composed(std::string_view text);

/// Only the letters and digits, in lower case and without accents: what is left of a name in every
/// way of writing it.
std::string plain_letters(std::string_view text);

}  // namespace roundrobin
