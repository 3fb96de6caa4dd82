#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace roundrobin {

// In bytes.
inline constexpr std::size_t kLargestTextFile = std::size_t{64} << 20;
inline constexpr std::size_t kLargestCollection = std::size_t{256} << 20;
inline constexpr std::size_t kLongestTextLine = std::size_t{1} << 20;

/// As messages call it.
std::string file_name(const std::filesystem::path& path);

/// `-` is standard input. Throws InputError.
std::string read_bytes(const std::filesystem::path& path, std::size_t most = kLargestTextFile);

/// The text itself, if it is UTF-8; otherwise it is taken for Windows-1252. Throws InputError.
std::string as_utf8(std::string bytes);

using LineVisitor = std::function<void(std::string_view line, std::size_t number)>;

/// A file that a person wrote or saved, as UTF-8 with plain line ends. Every reader of users'
/// files starts here. It takes byte-order marks, UTF-16, Windows-1252, CRLF and lone CR.
class TextFile {
 public:
  /// `-` is standard input. Throws InputError.
  explicit TextFile(const std::filesystem::path& path);
  TextFile(std::string name, std::string bytes);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Only decoded, with its no-break spaces and byte-order marks.
  [[nodiscard]] const std::string& untidied() const { return untidied_ ? *untidied_ : text_; }

  /// Shows `read` each line that is not blank, with its number. An InputError from it, or for a
  /// line that is too long, gains the file's name and that number.
  void for_each_line(const LineVisitor& read) const;

 private:
  std::string name_;
  std::string text_;
  std::optional<std::string> untidied_;
};

}  // namespace roundrobin
