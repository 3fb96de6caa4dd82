#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "tournament/text/text_file.hpp"

namespace roundrobin {

using Json = nlohmann::ordered_json;

template <std::convertible_to<Json> Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// On one line, with U+FFFD for any byte that is not UTF-8.
std::string one_line(const Json& json);

/// A value of a file as it would be typed on the command line. Throws InputError.
std::string typed(const Json& value);
std::vector<std::string> typed_list(const Json& value);

/// Writes an object with each field, and each item of a list, on a line of its own: short to read,
/// kind to diffs, and with no need to hold a long list as a tree.
class ObjectText {
 public:
  void add(const std::string& key, const Json& value);
  void add_list(const std::string& key, std::size_t size,
                const std::function<Json(std::size_t)>& item);
  [[nodiscard]] std::string finish() { return std::move(text_ += "\n}\n"); }

 private:
  void begin_field(const std::string& key);

  std::string text_ = "{";
};

/// A whole object in that way.
std::string by_lines(const Json& object);

/// The object that the file of this name holds. Comments are allowed, and a repeated field is not.
/// Throws InputError.
Json parse_object(const std::string& name, std::string_view text);

/// A file that we wrote, exactly, and however large. Throws InputError.
std::string stored_text(const std::filesystem::path& path);

/// Throws InputError if the file is in a format that this program does not know.
void check_format(const Json& file);

}  // namespace roundrobin
