#include "tournament/cli/flags.hpp"

#include <fmt/format.h>
#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/store/manifest.hpp"
#include "tournament/store/roster.hpp"

namespace roundrobin {

Flags game_flags() {
  return {{"game", "NAME", "The game (othello); `list` shows them all"},
          {"rule", "KEY=VALUE", "A rule of the game; may be repeated"}};
}

Flags seed_flags() { return {{"seed", "N", "The seed of all chance (1)"}}; }

Flags thread_flags() { return {{"threads", "N", "Threads to use (all usable cores)"}}; }

Flags output_flags() {
  return {{"format", "FORMAT", "table, json, csv, markdown or latex (table)"},
          {"quiet", "", "No progress or notes on standard error"}};
}

Flags rating_flags() {
  return {{"anchor", "NAME", "Rate this player 0, rather than the mean"}, pairs_flag()};
}

Flag pairs_flag() { return {"pairs", "", "List every pair; in CSV, instead of the standings"}; }

Flag plies_flag() { return {"plies", "N", "Use only the first N moves of each game in the file"}; }

Flag ignored_threads_flag() { return {"threads", "N", ""}; }

Flags limit_flags() {
  return {{"move-time", "TIME", "An outside program's time for a move (10s)"},
          {"clock", "TIME+INCREMENT", "Its time for a game, and the gain a move"},
          {"start-time", "TIME", "Added to a process's first move (5s)"},
          {"memory", "SIZE", "Its resident memory, such as 512M (no limit)"},
          {"sandbox", "", "Run it under bubblewrap"},
          {"ponder", "", "Let it run on other players' turns"}};
}

Flags folder_flags() {
  return {{"out", "DIR", "The result folder (a new one under results/)"},
          {"no-save", "", "Write no result folder"}};
}

Flags schedule_flags() {
  return Flags{{"openings", "FROM", "random:PLIES, none or a file (random:8)"},
               plies_flag(),
               {"resume", "DIR", "Go on with this run, or begin it there if players are given"},
               {"assume-unchanged", "",
                "Take outside programs to be those that played the stored games"},
               {"config", "FILE", "A JSON configuration or manifest; flags override it"},
               {"record", "moves", "Also store each move's boards and value"}} +
         folder_flags() + limit_flags();
}

namespace {

Settings inherited_settings(const Arguments& arguments) {
  const auto config = arguments.last("config");
  const std::optional<Folder> resumed = folder_to_resume(arguments);
  if (resumed) {
    const std::string game = resumed->read_config().game->about.name;
    if (lower(arguments.last("game").value_or(game)) != game)
      throw InputError(
          fmt::format("{} is a run of {}; leave --game out", resumed->path.string(), game));
  }
  Settings settings;
  if (config || resumed) settings = read_settings(config ? *config : resumed->manifest().string());
  if (!config && arguments.has("roster")) settings.players.clear();
  if (settings.players.empty()) settings.dropouts.clear();
  // A seed may have been drawn in secret.
  if (const auto earlier = arguments.last("reuse"); !settings.seed && (resumed || earlier))
    settings.seed = std::to_string((resumed ? *resumed : Folder{*earlier}).read_config().seed);
  return settings;
}

void add_rules(const Arguments& arguments, Settings& settings) {
  std::map<std::string, std::string> given;
  for (const std::string& rules : arguments.all("rule")) {
    settings.rules.push_back(rules);
    for (const std::string_view rule : split(rules, ',')) {
      const std::string key = lower(trim(rule.substr(0, rule.find('='))));
      if (given.emplace(key, rule).first->second != rule)
        warn({fmt::format("--rule gives {} more than once, and only the last counts", quote(key))});
    }
  }
}

}  // namespace

void warn_of_unused(const Arguments& arguments, const Flags& flags, std::string_view reason) {
  for (const Flag& flag : flags) {
    if (arguments.has(flag.name)) warn({fmt::format("--{} has no effect {}", flag.name, reason)});
  }
}

Settings settings_from(const Arguments& arguments) {
  Settings settings = inherited_settings(arguments);
  settings.command = arguments.typed;
  for (const auto& [flag, setting] :
       {std::pair("game", &Settings::game), std::pair("games", &Settings::games),
        std::pair("seed", &Settings::seed), std::pair("openings", &Settings::openings),
        std::pair("gauntlet", &Settings::gauntlet), std::pair("anchor", &Settings::anchor),
        std::pair("record", &Settings::record), std::pair("threads", &Settings::threads),
        std::pair("move-time", &Settings::move_time),
        std::pair("start-time", &Settings::start_time), std::pair("clock", &Settings::clock),
        std::pair("memory", &Settings::memory), std::pair("plies", &Settings::plies),
        std::pair("shard", &Settings::shard), std::pair("max-timeouts", &Settings::max_timeouts)}) {
    if (arguments.has(flag)) settings.*setting = arguments.last(flag);
  }
  add_rules(arguments, settings);
  if (!arguments.operands.empty()) {
    settings.players.clear();
    settings.dropouts.clear();
  }
  for (const std::string& player : arguments.operands) settings.players.push_back({.spec = player});
  settings.sandbox |= arguments.has("sandbox");
  settings.ponder |= arguments.has("ponder");
  settings.assumes_unchanged = arguments.has("assume-unchanged");
  for (const Flag& limit : limit_flags()) {
    if (arguments.has(limit.name)) settings.typed_limits.push_back(limit.name);
  }
  for (const std::string& roster : arguments.all("roster")) {
    add_roster(roster, settings);
    // A class that knew the seed could work out the deals.
    if (!settings.seed && !resolve_game(settings).game->about.has_openings) {
      if (settings.shard)
        throw InputError(
            "each shard would draw a secret seed of its own; give them one with --seed");
      settings.seed = std::to_string(secret_seed());
    }
  }
  return settings;
}

Style style_from(const Arguments& arguments) {
  return console_style(
      static_cast<Format>(choose_name("--format", arguments.last("format").value_or("table"),
                                      {"table", "json", "csv", "markdown", "latex"})));
}

PairList pair_list_from(const Arguments& arguments) {
  return arguments.has("pairs") ? PairList::All : PairList::IfFew;
}

std::optional<Folder> folder_to_resume(const Arguments& arguments) {
  const auto path = arguments.last("resume");
  if (!path) return std::nullopt;
  if (Folder{*path}.has_begun()) return Folder{*path};
  if (!arguments.operands.empty() || arguments.has("config") || arguments.has("roster"))
    return std::nullopt;
  throw InputError(
      fmt::format("{} is not a result folder: it has no manifest.json; give one, or name the "
                  "players to begin a run there",
                  quote(*path)));
}

std::optional<std::string> destination(const Arguments& arguments) {
  return arguments.has("resume") ? arguments.last("resume") : arguments.last("out");
}

void check_destination(const Arguments& arguments) {
  const auto out = destination(arguments);
  if (out && arguments.has("no-save"))
    throw InputError("--no-save contradicts --out and --resume; keep one");
  if (arguments.has("out") && arguments.last("out") != out)
    throw InputError(
        "--resume writes to its own folder; leave --out out, or start a new run with --reuse");
  if (out && !folder_to_resume(arguments)) Folder{*out}.check_unused();
}

Folder new_folder(const Arguments& arguments, std::string_view prefix) {
  const auto out = destination(arguments);
  if (!out) return Folder::create_dated(prefix);
  Folder folder{*out};
  folder.create();
  return folder;
}

std::optional<Folder> make_folder(const Arguments& arguments, std::string_view prefix) {
  return arguments.has("no-save") ? std::nullopt : std::optional(new_folder(arguments, prefix));
}

void tell_saved(const Arguments& arguments, const Folder& folder) {
  if (!arguments.has("quiet")) tell("Saved in " + folder.path.string());
}

}  // namespace roundrobin
