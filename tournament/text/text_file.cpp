#include "tournament/text/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/encoding.hpp"
#include "engine/platform/file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

std::string read_whole_file(const std::filesystem::path& path, std::size_t most) {
  const auto refuse_size = [most](std::uintmax_t size) {
    if (size > most)
      throw InputError(fmt::format("the file is larger than {} MB; split it", most >> 20));
  };
  const auto fail = [] {
    throw InputError(fmt::format("cannot read the file ({}); check the path",
                                 std::generic_category().message(errno)));
  };
  std::string bytes;
  std::error_code unsized;
  if (const auto size = std::filesystem::file_size(path, unsized); !unsized) {
    refuse_size(size);
    bytes.reserve(size);
  }

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : open_to_read(path), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail();
  std::array<char, 1 << 16> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) fail();
    refuse_size(bytes.size());
  }
  return bytes;
}

std::string convert(std::string& bytes, Encoding encoding) {
  std::optional<std::string> text = to_utf8(std::move(bytes), encoding);
  if (!text) throw InputError("the file is not text; save it as UTF-8");
  return *std::move(text);
}

std::string decode(std::string& bytes) {
  const bool two = bytes.size() >= 2;
  if (bytes.starts_with("\xff\xfe") || (two && bytes[1] == '\0'))
    return convert(bytes, Encoding::Utf16Little);
  if (bytes.starts_with("\xfe\xff") || (two && bytes[0] == '\0'))
    return convert(bytes, Encoding::Utf16Big);
  return as_utf8(std::move(bytes));
}

/// In place, since a file may be large.
void tidy(std::string& text) {
  if (text.find('\0') != std::string::npos)
    throw InputError("the file is not text; save it as UTF-8");
  if (text.ends_with('\x1a')) text.pop_back();  // the end-of-file mark of DOS
  std::size_t kept = 0;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t taken = 1;
    if (rest[0] != '\r' && rest[0] != kByteOrderMark[0] && rest[0] != kNoBreakSpace[0]) {
      text[kept++] = rest[0];
    } else if (rest.starts_with(kByteOrderMark)) {  // also inside files that were joined
      taken = kByteOrderMark.size();
    } else if (rest.starts_with(kNoBreakSpace)) {
      taken = kNoBreakSpace.size();
      text[kept++] = ' ';
    } else if (!rest.starts_with("\r\n")) {
      text[kept++] = rest[0] == '\r' ? '\n' : rest[0];
    }
    rest.remove_prefix(taken);
  }
  text.resize(kept);
}

}  // namespace

std::string file_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string read_bytes(const std::filesystem::path& path, std::size_t most) {
  return in_context([&] { return file_name(path); }, [&] { return read_whole_file(path, most); });
}

std::string as_utf8(std::string bytes) {
  if (is_utf8(bytes)) return bytes;
  return convert(bytes, Encoding::Windows1252);
}

TextFile::TextFile(const std::filesystem::path& path)
    : TextFile(file_name(path), read_bytes(path)) {}

TextFile::TextFile(std::string name, std::string bytes) : name_(std::move(name)) {
  in_context([&] { return name_; },
             [&] {
               text_ = decode(bytes);
               if (text_.find(kNoBreakSpace) != std::string::npos ||
                   text_.find(kByteOrderMark) != std::string::npos)
                 untidied_ = text_;
               tidy(text_);
             });
}

void TextFile::for_each_line(const LineVisitor& read) const {
  std::string_view rest = text_;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (trim(line).empty()) continue;
    in_context([&] { return fmt::format("{}, line {}", name_, number); },
               [&] {
                 if (line.size() > kLongestTextLine)
                   throw InputError(fmt::format(
                       "the line is longer than {} MB; check that this is the right file",
                       kLongestTextLine >> 20));
                 read(line, number);
               });
  }
}

}  // namespace roundrobin
