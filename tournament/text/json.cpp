#include "tournament/text/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

constexpr int kDeepestNesting = 32;

}  // namespace

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string typed(const Json& value) {
  if (value.is_structured()) throw InputError("it cannot be a list or an object; give one value");
  if (value.is_number_float() && std::abs(value.get<double>()) < 1e15 &&
      value == value.get<std::int64_t>()) {
    return std::to_string(value.get<std::int64_t>());  // 100.0 or 1e5
  }
  return value.is_string() ? value.get<std::string>() : one_line(value);
}

std::vector<std::string> typed_list(const Json& value) {
  if (value.is_object()) throw InputError("it cannot be an object; give a list");
  std::vector<std::string> items;
  for (const Json& item : value) items.push_back(typed(item));
  return items;
}

void ObjectText::begin_field(const std::string& key) {
  text_ += fmt::format("{}\n  {}: ", text_.size() > 1 ? "," : "", one_line(key));
}

void ObjectText::add(const std::string& key, const Json& value) {
  if (value.is_array() && !value.empty() && !value.front().is_number()) {
    add_list(key, value.size(), [&](std::size_t index) { return value[index]; });
    return;
  }
  begin_field(key);
  text_ += one_line(value);
}

void ObjectText::add_list(const std::string& key, std::size_t size,
                          const std::function<Json(std::size_t)>& item) {
  begin_field(key);
  for (std::size_t index = 0; index < size; ++index)
    text_ += (index == 0 ? "[\n    " : ",\n    ") + one_line(item(index));
  text_ += size == 0 ? "[]" : "\n  ]";
}

std::string by_lines(const Json& object) {
  ObjectText text;
  for (const auto& field : object.items()) text.add(field.key(), field.value());
  return text.finish();
}

Json parse_object(const std::string& name, std::string_view text) {
  std::vector<std::set<std::string>> keys;  // of each object that is open
  const auto check = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > kDeepestNesting)
      throw InputError(
          fmt::format("{} nests more than {} deep; flatten it", name, kDeepestNesting));
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second)
      throw InputError(fmt::format("{} has the field {} twice; keep one", name,
                                   quote(parsed.get<std::string>())));
    return true;
  };
  try {
    Json json = Json::parse(text, check, true, true);
    if (json.is_object()) return json;
    throw InputError(
        fmt::format("{} is not a JSON object; put its fields between {{ and }}", name));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError(fmt::format("{} is not valid JSON: {:.200}; fix it there", name,
                                 message.substr(message.find("] ") + 2)));
  }
}

std::string stored_text(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  std::string text = std::move(bytes).str();
  // One that an editor has saved in another encoding is read as a user's file is.
  if (text.starts_with("{\n") && is_utf8(text)) return text;
  return TextFile(path).untidied();
}

void check_format(const Json& file) {
  const Json format = file.value("format", Json(kFormat));
  if (format == kFormat || format == kNewestFormat) return;
  if (format.is_number_integer() && format > kNewestFormat) {
    throw InputError(fmt::format(
        "it is in format {}, and roundrobin {} reads up to format {}; upgrade roundrobin",
        one_line(format), program_version(), kNewestFormat));
  }
  throw InputError(fmt::format(
      "\"format\" is the file's version, {}; for the output's format use --format", kFormat));
}

}  // namespace roundrobin
