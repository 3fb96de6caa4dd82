#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/settings/parts.hpp"
#include "tournament/text/json.hpp"

namespace roundrobin {
namespace {

std::vector<std::string> typed_list(const Json& value) {
  if (value.is_object()) throw InputError("it cannot be an object; give a list");
  std::vector<std::string> items;
  for (const Json& item : value) items.push_back(typed(item));
  return items;
}

}  // namespace

std::string typed(const Json& value) {
  if (value.is_structured()) throw InputError("it cannot be a list or an object; give one value");
  if (value.is_number_float() && std::abs(value.get<double>()) < 1e15 &&
      value == value.get<std::int64_t>()) {
    return std::to_string(value.get<std::int64_t>());  // 100.0 or 1e5
  }
  return value.is_string() ? value.get<std::string>() : one_line(value);
}

void load_rules(const Json& value, Settings& settings) {
  if (!value.is_object()) {
    for (const std::string& rule : typed_list(value)) settings.add_rules(rule);
    return;
  }
  for (const auto& rule : value.items()) settings.add_rules(rule.key() + '=' + typed(rule.value()));
}

void load_players(const Json& value, Settings& settings) {
  const auto if_known = [](const Json& text) {
    return text.is_null() ? std::nullopt : std::optional(typed(text));
  };
  for (const auto& [key, player] : value.items()) {
    if (value.is_object()) {
      settings.players.push_back({.name = key, .spec = typed(player)});
    } else if (!player.is_object()) {
      settings.players.push_back({.spec = typed(player)});
    } else if (player.contains("spec")) {
      settings.players.push_back(
          {.name = if_known(player.value("name", Json())), .spec = if_known(player["spec"])});
      for (const auto& field : player.items()) {
        if (settings.is_stored || field.key() == "name" || field.key() == "spec") continue;
        throw InputError(fmt::format(
            R"(a player has no field {}; give "name" and "spec", with any options in the spec)",
            quote(field.key())));
      }
    } else {
      throw InputError(
          R"(a player has no "spec"; write {"name": "deep", "spec": "alphabeta:depth=5"})");
    }
  }
}

void load_openings(const Json& value, Settings& settings) {
  if (value.is_array()) {
    settings.opening_lines = typed_list(value);
  } else {
    settings.values["openings"] = typed(value);
  }
  if (value.empty()) throw InputError(R"(the list is empty; for no openings write "none")");
}

void load_sprt(const Json& value, Settings& settings) {
  if (!value.is_object())
    throw InputError(R"(it must be an object, such as {"elo0": 0, "elo1": 5})");
  std::vector<std::string> keys;
  for (const Setting& setting : all_settings()) {
    if (setting.is_part_of_sprt()) keys.push_back(setting.key);
  }
  settings.values["sprt"] = "true";
  for (const auto& item : value.items())
    settings.values[keys[choose_name("field of sprt", item.key(), keys)]] = typed(item.value());
}

void load_dropouts(const Json& value, Settings& settings) {
  for (const Json& each : value) {
    const auto text = [&](const char* key) { return each.contains(key) ? typed(each[key]) : ""; };
    settings.dropouts.push_back(
        {.name = text("name"), .spec = text("spec"), .cause = text("cause")});
  }
}

void load_program_files(const Json& value, Settings& settings) {
  for (const auto& player : value.items()) {
    for (const auto& file : player.value().items())
      settings.program_files[player.key()][file.key()] = typed(file.value());
  }
}

Json store_players(const Manifest& manifest) {
  Json players = Json::array();
  for (const Entrant& player : manifest.players)
    players.push_back({{"name", player.name}, {"spec", or_null(player.spec)}});
  return players;
}

Json store_openings(const Manifest& manifest) {
  if (manifest.openings.list.empty()) return manifest.openings.random_text();
  Json lines = Json::array();
  for (const Opening& opening : manifest.openings.list) lines.push_back(opening.line());
  return lines;
}

Json store_sprt(const Manifest& manifest) {
  Json test;
  for (const Setting& setting : all_settings()) {
    if (manifest.sprt && setting.is_part_of_sprt()) test[setting.key] = setting.store(manifest);
  }
  return test;
}

Json store_dropouts(const Manifest& manifest) {
  Json dropouts = Json::array();
  for (const auto& [name, spec, cause] : manifest.dropouts)
    dropouts.push_back({{"name", name}, {"spec", spec}, {"cause", cause}});
  return dropouts;
}

}  // namespace roundrobin
