#include "tournament/store/manifest.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/store/json.hpp"
#include "tournament/text/unicode.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

Json rules_json(const Options& rules) {
  Json json = Json::object();
  for (const auto& [option, text, number] : rules.settings()) {
    switch (option.kind) {
      case Option::Kind::Integer: json[option.name] = number; break;
      case Option::Kind::Flag: json[option.name] = number != 0; break;
      default: json[option.name] = text; break;
    }
  }
  return json;
}

Json openings_json(const OpeningSource& source) {
  if (source.list.empty()) return random_openings_text(source);
  Json lines = Json::array();
  for (const Opening& opening : source.list) lines.push_back(opening.line());
  return lines;
}

Json sprt_json(const Sprt& sprt) {
  return {{"elo0", sprt.elo0},
          {"elo1", sprt.elo1},
          {"alpha", sprt.alpha},
          {"beta", sprt.beta},
          {"model", kModelNames[static_cast<std::size_t>(sprt.model)]}};
}

/// A value as it would be typed on the command line.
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

std::vector<std::string> read_rules(const Json& value) {
  if (!value.is_object()) return typed_list(value);
  std::vector<std::string> rules;
  for (const auto& [key, setting] : value.items()) rules.push_back(key + '=' + typed(setting));
  return rules;
}

std::vector<Settings::PlayerText> read_players(const Json& value, bool is_stored) {
  std::vector<Settings::PlayerText> players;
  for (const auto& [key, player] : value.items()) {
    if (value.is_object()) {
      players.push_back({.name = key, .spec = typed(player)});
    } else if (!player.is_object()) {
      players.push_back({.spec = typed(player)});
    } else if (player.contains("spec")) {
      players.push_back({.spec = typed(player["spec"])});
      if (const Json name = player.value("name", Json()); !name.is_null())
        players.back().name = typed(name);
      for (const auto& field : player.items()) {
        if (is_stored || field.key() == "name" || field.key() == "spec") continue;
        throw InputError(fmt::format(
            R"(a player has no field {}; give "name" and "spec", with any options in the spec)",
            quote(field.key())));
      }
    } else {
      throw InputError(
          R"(a player has no "spec"; write {"name": "deep", "spec": "alphabeta:depth=5"})");
    }
  }
  return players;
}

bool is_true(const Json& value) {
  return choose_name("value", typed(value), {"false", "true"}) == 1;
}

std::vector<Dropout> read_dropouts(const Json& value) {
  std::vector<Dropout> dropouts;
  for (const Json& each : value) {
    const auto text = [&](const char* key) { return each.contains(key) ? typed(each[key]) : ""; };
    dropouts.push_back({.name = text("name"), .spec = text("spec"), .cause = text("cause")});
  }
  return dropouts;
}

/// A file named in a configuration is looked for beside it first.
std::string locate(const std::string& name, const std::filesystem::path& folder) {
  const std::filesystem::path beside = folder / name;
  std::error_code ignored;
  return name != "none" && std::filesystem::is_regular_file(beside, ignored) ? beside.string()
                                                                             : name;
}

using Fields = std::map<std::string, std::function<void(const Json&)>>;

Fields fields_of(Settings& settings, const std::filesystem::path& folder, bool is_stored) {
  const auto into = [](std::optional<std::string>& setting) {
    return [&setting](const Json& value) { setting = typed(value); };
  };
  return {
      {"format", [](const Json& /*checked*/) {}},
      {"game", into(settings.game)},
      {"rules", [&](const Json& value) { settings.rules = read_rules(value); }},
      {"players",
       [&, is_stored](const Json& value) { settings.players = read_players(value, is_stored); }},
      {"games", into(settings.games)},
      {"seed", into(settings.seed)},
      {"openings",
       [&](const Json& value) {
         if (!value.is_array()) settings.openings = locate(typed(value), folder);
         if (value.is_array()) settings.opening_lines = typed_list(value);
         if (value.empty()) throw InputError(R"(the list is empty; for no openings write "none")");
       }},
      {"gauntlet", into(settings.gauntlet)},
      {"anchor", into(settings.anchor)},
      {"record", into(settings.record)},
      {"threads", into(settings.threads)},
      {"move_time", into(settings.move_time)},
      {"start_time", into(settings.start_time)},
      {"clock", into(settings.clock)},
      {"memory", into(settings.memory)},
      {"sandbox", [&](const Json& value) { settings.sandbox = is_true(value); }},
      {"ponder", [&](const Json& value) { settings.ponder = is_true(value); }},
      {"max_timeouts", into(settings.max_timeouts)},
      {"statistics",
       [&](const Json& value) {
         settings.statistics = value == 1 ? Statistics::First : Statistics::Current;
       }},
      {"single_game", [&](const Json& value) { settings.single_game = is_true(value); }},
      {"plies", into(settings.plies)},
      {"shard", into(settings.shard)},
      {"imported", [&](const Json& value) { settings.is_imported = is_true(value); }},
      {"program_files",
       [&](const Json& value) {
         for (const auto& player : value.items()) {
           for (const auto& file : player.value().items())
             settings.program_files[player.key()][file.key()] = typed(file.value());
         }
       }},
      {"disqualified", [&](const Json& value) { settings.dropouts = read_dropouts(value); }},
      {"sprt",
       [&](const Json& value) {
         if (!value.is_object())
           throw InputError(R"(it must be an object, such as {"elo0": 0, "elo1": 5})");
         auto& test = settings.sprt.emplace();
         for (const auto& item : value.items()) test[lower(item.key())] = typed(item.value());
       }},
  };
}

bool is_stored(const Json& json) { return json.contains("format") && json.contains("version"); }

Json manifest_json(const Config& config) {
  Json players = Json::array();
  for (const Entrant& player : config.players)
    players.push_back({{"name", player.name},
                       {"spec", config.is_imported ? Json() : Json(player.spec.to_string())}});
  Json dropouts = Json::array();
  for (const auto& [name, spec, cause] : config.dropouts)
    dropouts.push_back({{"name", name}, {"spec", spec}, {"cause", cause}});
  const Limits& limits = config.limits;
  const auto name_of = [&](std::optional<PlayerId> id) {
    return id ? Json(config.players[*id].name) : Json();
  };
  return {{"format", kFormat},
          {"version", program_version()},
          {"game", config.game->about.name},
          {"rules", rules_json(config.rules)},
          {"players", players},
          {"games", config.games},
          {"seed", config.seed},
          {"gauntlet", name_of(config.gauntlet)},
          {"anchor", name_of(config.anchor)},
          {"record", config.record_moves ? "moves" : "games"},
          {"move_time", limits.move_time ? Json(limits.move_time->count()) : Json("none")},
          {"start_time", limits.start_time.count()},
          {"clock", limits.clock ? Json(fmt::format("{}+{}", limits.clock->game.count(),
                                                    limits.clock->increment.count()))
                                 : Json()},
          {"memory", limits.memory ? Json(fmt::format("{}K", *limits.memory >> 10)) : Json()},
          {"sandbox", limits.sandbox},
          {"ponder", limits.ponder},
          {"max_timeouts", or_null(config.max_timeouts)},
          {"statistics", static_cast<int>(config.statistics)},
          {"single_game", config.single_game},
          {"disqualified", dropouts},
          {"sprt", config.sprt ? sprt_json(*config.sprt) : Json()},
          {"shard", config.shard.count > 1
                        ? Json(fmt::format("{}/{}", config.shard.index, config.shard.count))
                        : Json()},
          {"imported", config.is_imported},
          {"program_files", config.program_files},
          {"openings", openings_json(config.openings)}};
}

}  // namespace

std::string manifest_text(const Config& config) { return by_lines(manifest_json(config)); }

std::vector<FieldDifference> differences(const Config& first, const Config& second) {
  std::vector<FieldDifference> found;
  const Json firsts = manifest_json(first);
  const Json seconds = manifest_json(second);
  for (const auto& [field, value] : firsts.items()) {
    if (value == seconds[field]) continue;
    // Long lists are shown from the item in which they part.
    const auto [one, other] =
        std::mismatch(value.begin(), value.end(), seconds[field].begin(), seconds[field].end());
    const auto shown = [&](const Json& whole, const Json::const_iterator& item) {
      if (!value.is_array() || !seconds[field].is_array())
        return fmt::format("{:.120}", one_line(whole));
      return item == whole.end() ? "(none)" : fmt::format("{:.120}", one_line(*item));
    };
    found.push_back(
        {.field = field, .first = shown(value, one), .second = shown(seconds[field], other)});
  }
  return found;
}

Settings read_settings(const std::filesystem::path& path) {
  return read_settings(TextFile(path), path.parent_path());
}

Settings read_settings(const TextFile& file, const std::filesystem::path& folder) {
  // A name in a stored file is exact, even if it has a no-break space or a byte-order mark.
  const Json exact =
      Json::accept(file.untidied()) ? parse_object(file.name(), file.untidied()) : Json();
  const Json json = is_stored(exact) ? exact : parse_object(file.name(), file.text());
  in_context([&] { return file.name(); }, [&] { check_format(json); });

  const bool stored = is_stored(json);
  Settings settings{.statistics = stored ? Statistics::First : Statistics::Current};
  const Fields fields = fields_of(settings, folder, stored);
  std::vector<std::string> names;
  for (const auto& field : fields) names.push_back(field.first);
  // A stored file may have fields from a later release. In a person's file they are typing errors.
  std::set<std::size_t> given;
  for (const auto& item : json.items()) {
    if (item.value().is_null() || (stored && !fields.contains(item.key()))) continue;
    const std::size_t field = in_context([&] { return file.name(); },
                                         [&] { return choose_name("field", item.key(), names); });
    if (!given.insert(field).second)
      throw InputError(
          fmt::format("{} has the field {} twice; keep one", file.name(), quote(names[field])));
    in_context([&] { return fmt::format("{}, field {}", file.name(), quote(item.key())); },
               [&] { fields.at(names[field])(item.value()); });
  }
  if (stored) return settings;
  for (Settings::PlayerText& player : settings.players) {
    player.spec = spec_seen_from_here(player.spec, folder);
    // Editors differ in how they spell an accent, and a name seeds its player's chance.
    const std::size_t name_end = std::min(player.spec.find(':'), player.spec.size());
    player.spec.replace(0, name_end, composed(player.spec.substr(0, name_end)));
    if (player.name) player.name = composed(*player.name);
  }
  return settings;
}

}  // namespace roundrobin
