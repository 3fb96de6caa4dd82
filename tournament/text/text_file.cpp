#include "tournament/text/text_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

std::string read_whole_file(const std::filesystem::path& path) {
  const auto refuse_size = [](std::uintmax_t size) {
    if (size <= kLargestTextFile) return;
    throw InputError(
        fmt::format("the file is larger than {} MB; split it", kLargestTextFile >> 20));
  };
  const auto fail = [] {
    throw InputError(fmt::format("cannot read the file ({}); check the path",
                                 std::generic_category().message(errno)));
  };
  std::error_code unsized;
  if (const auto size = std::filesystem::file_size(path, unsized); !unsized) refuse_size(size);

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail();
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) fail();
    refuse_size(bytes.size());
  }
  return bytes;
}

std::string convert(std::string& bytes, const char* encoding) {
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) != -1) {
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
  }
  if (in_left != 0) throw InputError("the file is not text; save it as UTF-8");
  text.resize(text.size() - out_left);
  return text;
}

std::string decode(std::string& bytes) {
  const bool two = bytes.size() >= 2;
  if (bytes.starts_with("\xff\xfe") || (two && bytes[1] == '\0')) return convert(bytes, "UTF-16LE");
  if (bytes.starts_with("\xfe\xff") || (two && bytes[0] == '\0')) return convert(bytes, "UTF-16BE");
  return as_utf8(std::move(bytes));
}

std::string tidy(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    throw InputError("the file is not text; save it as UTF-8");
  if (text.ends_with('\x1a')) text.remove_suffix(1);  // the end-of-file mark of DOS
  std::string tidied;
  tidied.reserve(text.size());
  while (!text.empty()) {
    std::size_t taken = 1;
    if (text.starts_with(kByteOrderMark)) {  // also inside files that were joined
      taken = kByteOrderMark.size();
    } else if (text.starts_with(kNoBreakSpace)) {
      taken = kNoBreakSpace.size();
      tidied += ' ';
    } else if (!text.starts_with("\r\n")) {
      tidied += text[0] == '\r' ? '\n' : text[0];
    }
    text.remove_prefix(taken);
  }
  return tidied;
}

/// A title begins with a word or a year, where an entry has names such as f5.
bool looks_like_title(std::string_view line) {
  if (line.starts_with("20") && line.find(' ') == 4) line.remove_prefix(5);
  const std::string word = lower(line.substr(0, line.find_first_of(" \t,;:")));
  int squares = 0;
  for (std::size_t at = 1; at < line.size(); ++at)
    squares += int{is_digit(line[at]) && lower(line[at - 1]) >= 'a'};
  return word.size() >= 3 && word.size() <= 30 && squares < 2 &&
         std::ranges::none_of(word, is_digit);
}

}  // namespace

std::string file_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string read_bytes(const std::filesystem::path& path) {
  return in_context([&] { return file_name(path); }, [&] { return read_whole_file(path); });
}

std::string as_utf8(std::string bytes) {
  if (is_utf8(bytes)) return bytes;
  return convert(bytes, "WINDOWS-1252");
}

TextFile::TextFile(const std::filesystem::path& path)
    : TextFile(file_name(path), read_bytes(path)) {}

TextFile::TextFile(std::string name, std::string bytes) : name_(std::move(name)) {
  in_context([&] { return name_; },
             [&] {
               std::string decoded = decode(bytes);
               text_ = tidy(decoded);
               if (decoded.find(kNoBreakSpace) != std::string::npos ||
                   decoded.find(kByteOrderMark) != std::string::npos)
                 untidied_ = std::move(decoded);
             });
}

void TextFile::for_each_line(const LineVisitor& read) const {
  std::string_view rest = text_;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (trim(line).empty()) continue;
    in_context([&] { return fmt::format("{}, line {}", name_, number); },
               [&] { read(line, number); });
  }
}

std::vector<std::string> TextFile::for_each_entry(std::string_view what, const LineVisitor& read,
                                                  const LineTest& is_notation) const {
  constexpr std::size_t kMostTitleLines = 3;
  std::vector<std::string> titles;
  bool any = false;
  for_each_line([&](std::string_view line, std::size_t number) {
    line = trim(line.substr(0, std::min(line.find('#'), line.find("//"))));
    if (line.starts_with('"')) line = trim(line.substr(1, line.find('"', 1) - 1));
    if (line.starts_with("'-")) line.remove_prefix(1);  // a spreadsheet's guard against formulas
    if (!any && !titles.empty() && line.find_first_not_of("-=_") == std::string_view::npos) return;
    if (line.starts_with('%') || line.find_first_not_of(",; \t") == std::string_view::npos) return;
    if (!any && titles.size() < kMostTitleLines && looks_like_title(line) && !is_notation(line)) {
      titles.push_back(
          fmt::format("{}, line {}: {} is taken for a title", name_, number, quote(line)));
      return;
    }
    any = true;
    read(line, number);
  });
  if (any) return titles;
  throw InputError(fmt::format("{} holds no {}; write one per line{}", name_, what,
                               titles.empty() ? "" : " (" + titles.front() + ')'));
}

}  // namespace roundrobin
