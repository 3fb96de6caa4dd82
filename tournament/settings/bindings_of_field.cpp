#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "tournament/settings/bindings.hpp"

namespace roundrobin::binding {
namespace {

void enter_for_play(Settings settings, Config& config) {
  const std::string& game = config.game->about.name;
  auto& given = settings.players;
  if (std::ranges::any_of(given, [](const Settings::PlayerText& each) { return !each.spec; }))
    config.check_is_run();
  if (config.sprt && given.size() == 2 && !given[0].name && !given[1].name &&
      given[0].spec == given[1].spec) {
    given[0].name = "new";
    given[1].name = "old";
  }
  config.enter(resolve_specs(*config.game, settings));
  for (const auto& [name, spec, may_drop_out] : given) {
    if (may_drop_out) std::ranges::find(config.players, name, &Entrant::name)->may_drop_out = true;
  }
  if (!config.players.empty() || config.sprt) return;
  for (const std::string& name : strategy_names(game, Which::Ready)) {
    const Spec player(game, name);
    try {
      config.game->check_player(player, config.rules);
      config.enter({player});
    } catch (const InputError&) {
      continue;  // it needs other rules, and nobody asked for it
    }
  }
}

void enter_as_stored(const Settings& settings, Config& config) {
  if (settings.players.size() > kMostRatedPlayers)
    throw InputError(fmt::format("it lists more than {} players; give a folder that we wrote",
                                 kMostRatedPlayers));
  for (const auto& [name, spec, may_drop_out] : settings.players)
    config.players.push_back({.name = name.value_or(spec.value_or("")), .spec = spec});
  config.check_names();
}

void apply_players(const Given& given, Config& config) {
  given.is_for_play ? enter_for_play(given.all, config) : enter_as_stored(given.all, config);
  if (config.sprt && config.players.size() != 2)
    throw InputError("sprt takes two players; write sprt NEW OLD, or sprt --counts LL,LD,DD,WD,WW");
  if (config.sprt && config.seats() != 2)
    throw InputError("sprt needs a game of two seats; for more, use run or check");
  if (config.players.size() >= config.seats()) return;
  const std::string spec =
      config.players.empty() ? "SPEC" : config.players[0].spec.value_or("SPEC");
  throw InputError(
      fmt::format("a game needs at least {0} players, not {1}; add more, or enter a strategy "
                  "twice: a={2} b={2}",
                  config.seats(), config.players.size(), spec.substr(0, spec.find(':'))));
}

Json store_players(const Manifest& manifest) {
  Json players = Json::array();
  for (const Entrant& player : manifest.players)
    players.push_back({{"name", player.name}, {"spec", or_null(player.spec)}});
  return players;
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

PlayerId chosen_player(const Given& given, std::string_view name, const Config& config) {
  return static_cast<PlayerId>(choose_name(given.flag + " player", name, config.names()));
}

void apply_gauntlet(const Given& given, Config& config) {
  if (!given.text) return;
  if (config.has_stages())
    throw InputError(
        "--gauntlet chooses among the pairings of a round robin; leave it or --schedule out");
  std::set<PlayerId> chosen;
  std::istringstream names(*given.text + '\n');
  for (std::string name; std::getline(names, name);)
    chosen.insert(chosen_player(given, name, config));
  config.gauntlet = {chosen.begin(), chosen.end()};
}

Json store_gauntlet(const Manifest& run) {
  Json names;
  for (const PlayerId id : run.gauntlet) names.push_back(run.players[id].name);
  return names.size() == 1 ? names[0] : names;
}

void load_gauntlet(const Json& value, Settings& settings) {
  settings.values["gauntlet"] = join(typed_list(value), "\n");
}

Json store_dropouts(const Manifest& manifest) {
  Json dropouts = Json::array();
  for (const auto& [name, spec, cause] : manifest.dropouts)
    dropouts.push_back({{"name", name}, {"spec", spec}, {"cause", cause}});
  return dropouts;
}

void load_dropouts(const Json& value, Settings& settings) {
  for (const Json& each : value) {
    const auto text = [&](const char* key) { return each.contains(key) ? typed(each[key]) : ""; };
    settings.dropouts.push_back(
        {.name = text("name"), .spec = text("spec"), .cause = text("cause")});
  }
}

void apply_aliases(const Given& given, Config& config) {
  check_aliases(config.aliases = given.all.aliases);
}

void load_aliases(const Json& value, Settings& settings) {
  for (const auto& each : value.items()) settings.aliases[each.key()] = typed(each.value());
}

void load_program_files(const Json& value, Settings& settings) {
  for (const auto& player : value.items()) {
    for (const auto& file : player.value().items())
      settings.program_files[player.key()][file.key()] = typed(file.value());
  }
}

}  // namespace

Binding players() { return {apply_players, store_players, load_players}; }

Binding anchor() {
  return {[](const Given& given, Config& config) {
            if (given.text)
              std::tie(config.anchor, config.anchor_elo) =
                  read_anchor(given.flag, *given.text, config.names());
          },
          [](const Manifest& run) {
            if (!run.anchor) return Json();
            const std::string& name = run.players[*run.anchor].name;
            return Json(run.anchor_elo == 0 ? name : fmt::format("{}={}", name, run.anchor_elo));
          }};
}

Binding gauntlet() { return {apply_gauntlet, store_gauntlet, load_gauntlet}; }

Binding dropouts() {
  return {[](const Given& given, Config& config) { config.dropouts = given.all.dropouts; },
          store_dropouts, load_dropouts};
}

Binding aliases() {
  return {apply_aliases, [](const Manifest& run) { return Json(run.aliases); }, load_aliases};
}

Binding program_files() {
  return {
      [](const Given& given, Config& config) { config.program_files = given.all.program_files; },
      [](const Manifest& run) { return Json(run.program_files); }, load_program_files};
}

}  // namespace roundrobin::binding
