#include "engine/platform/encoding.hpp"

#include <iconv.h>

#include <array>

namespace roundrobin {

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
  constexpr std::array kNames = {"UTF-16LE", "UTF-16BE", "WINDOWS-1252", "CP850"};
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", kNames[static_cast<std::size_t>(encoding)]);
  if (reinterpret_cast<std::intptr_t>(converter) != -1) {
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
  }
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace roundrobin
