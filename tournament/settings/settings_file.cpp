#include "tournament/settings/settings_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/core/spec_text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

bool is_stored(const Json& json) { return json.contains("format") && json.contains("version"); }

bool is_in_manifest(const Setting& setting) {
  return setting.binding.store && !setting.is_part_of_sprt();
}

/// A name in a stored file is exact, even if it has a no-break space or a byte-order mark.
Json parse_settings(const TextFile& file) {
  if (file.untidied() != file.text() && Json::accept(file.untidied())) {
    Json exact = parse_object(file.name(), file.untidied());
    if (is_stored(exact)) return exact;
  }
  return parse_object(file.name(), file.text());
}

void load_fields(const Json& json, const std::string& file, Settings& settings) {
  std::vector<std::string> keys;
  std::vector<const Setting*> rows;
  for (const Setting& setting : all_settings()) {
    if (setting.is_part_of_sprt()) continue;
    keys.push_back(setting.key);
    rows.push_back(&setting);
  }
  std::set<const Setting*> given;
  for (const auto& item : json.items()) {
    // A stored file may have fields from a later release. In a person's they are typing errors.
    const bool is_later = settings.is_stored && std::ranges::count(keys, item.key()) == 0;
    if (item.value().is_null() || is_later) continue;
    const Setting& row = *rows[in_context([&] { return file; },
                                          [&] { return choose_name("field", item.key(), keys); })];
    if (!given.insert(&row).second)
      throw InputError(fmt::format("{} has the field {} twice; keep one", file, quote(row.key)));
    in_context([&] { return fmt::format("{}, field {}", file, quote(item.key())); },
               [&] {
                 if (row.binding.load) {
                   row.binding.load(item.value(), settings);
                 } else {
                   settings.values[row.key] = typed(item.value());
                   if (row.value.empty())
                     choose_name("value", settings.values[row.key], {"false", "true"});
                 }
               });
  }
}

/// A file of weights is looked for beside the configuration first.
std::string with_weights_from(const std::filesystem::path& folder, std::string spec) {
  constexpr std::string_view kKey = "weights=";
  if (spec.find(kKey) >= start_of_rest(spec)) return spec;
  const std::size_t first = spec.find(kKey) + kKey.size();
  const std::string file = spec.substr(first, spec.find(',', first) - first);
  if (std::error_code ignored; std::filesystem::is_regular_file(folder / file, ignored))
    spec.replace(first, file.size(), (folder / file).generic_string());
  return spec;
}

/// So is a file of Python code, wherever the text of a player or a game names one.
std::string with_python_from(const std::filesystem::path& folder, std::string text) {
  for (std::size_t first = 0; first < start_of_rest(text);) {
    const std::size_t end = std::min(text.find_first_of("=:,", first), text.size());
    const auto file = python_file_in(text.substr(first, end - first));
    const bool is_name = end < text.size() && text[end] == '=';
    if (std::error_code ignored; file && !is_name &&
                                 !std::filesystem::path(*file).has_root_path() &&
                                 std::filesystem::is_regular_file(folder / *file, ignored))
      return text.replace(first, file->size(), (folder / *file).generic_string());
    first = end + 1;
  }
  return text;
}

}  // namespace

std::string spec_from_file(const std::string& text, const std::filesystem::path& folder) {
  std::string spec = with_weights_from(folder, spec_seen_from_here(text, folder));
  const std::size_t name_end = std::min(spec.find(':'), spec.size());
  spec.replace(0, name_end, composed(spec.substr(0, name_end)));
  return with_python_from(folder, spec);
}

std::string manifest_text(const Manifest& manifest) {
  ObjectText text;
  text.add("format", manifest.format());
  text.add("version", program_version());
  for (const Setting& setting : all_settings()) {
    if (is_in_manifest(setting)) text.add(setting.key, setting.binding.store(manifest));
  }
  return text.finish();
}

std::optional<FieldDifference> obstacle_to(Joining joining, const Manifest& earlier,
                                           const Manifest& now) {
  for (const Setting& setting : all_settings()) {
    if (!is_in_manifest(setting) || setting.may_differ_in >= joining) continue;
    if (joining == Joining::Reuse && setting.is_harmless != nullptr &&
        setting.is_harmless(earlier, now))
      continue;
    const Json before = setting.binding.store(earlier);
    const Json after = setting.binding.store(now);
    if (before == after) continue;
    // Long lists are shown from the item in which they part.
    auto one = before.begin();
    auto other = after.begin();
    for (; one != before.end() && other != after.end() && *one == *other; ++one) ++other;
    const auto shown = [&](const Json& whole, const Json::const_iterator& item) {
      if (!before.is_array() || !after.is_array()) return fmt::format("{:.120}", one_line(whole));
      return item == whole.end() ? "(none)" : fmt::format("{:.120}", one_line(*item));
    };
    return FieldDifference{
        .field = setting.key, .earlier = shown(before, one), .now = shown(after, other)};
  }
  return std::nullopt;
}

Settings read_settings(const std::filesystem::path& path) {
  return read_settings(TextFile(path), path.parent_path());
}

Settings read_settings(const TextFile& file, const std::filesystem::path& folder) {
  const Json json = parse_settings(file);
  in_context([&] { return file.name(); }, [&] { check_format(json); });
  Settings settings{.is_stored = is_stored(json)};
  if (settings.is_stored) settings.values["statistics"] = "1";  // unless it says
  load_fields(json, file.name(), settings);
  if (const auto openings = settings.value("openings"); openings && openings != "none") {
    if (std::error_code ignored; std::filesystem::is_regular_file(folder / *openings, ignored))
      settings.values["openings"] = (folder / *openings).generic_string();
  }
  if (settings.is_stored) return settings;
  if (const auto game = settings.value("game"))
    settings.values["game"] = with_python_from(folder, *game);
  for (auto& [name, spec, may_drop_out] : settings.players) {
    // Editors differ in how they spell an accent, and a name seeds its player's chance.
    if (name) name = composed(*name);
    if (spec) spec = spec_from_file(*spec, folder);
  }
  return settings;
}

}  // namespace roundrobin
