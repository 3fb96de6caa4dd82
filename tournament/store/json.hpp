#pragma once

#include <cmath>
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

/// An object with each field, and each item of a list of objects, on a line of its own: short to
/// read and kind to diffs.
std::string by_lines(const Json& object);

/// The object that a file holds. Comments are allowed. Throws InputError.
Json parse_object(const TextFile& file);

/// Throws InputError if the file is in a format that this program does not know.
void check_format(const Json& file);

}  // namespace roundrobin
