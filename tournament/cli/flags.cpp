#include "tournament/cli/flags.hpp"

#include "engine/core/text.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/run/machine.hpp"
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
  return {{"anchor", "NAME", "Rate this player 0, rather than the mean"},
          {"pairs", "", "List every pair; in CSV, instead of the standings"}};
}

Flags limit_flags() {
  return {{"move-time", "TIME", "An outside program's time for a move (10s)"},
          {"clock", "TIME+INCREMENT", "Its time for a game, and the gain a move"},
          {"start-time", "TIME", "Added to a process's first move (5s)"},
          {"memory", "SIZE", "Its resident memory, such as 512M (no limit)"},
          {"sandbox", "", "Run it under bubblewrap"}};
}

Flags folder_flags() {
  return {{"out", "DIR", "The result folder (a new one under results/)"},
          {"no-save", "", "Write no result folder"}};
}

Flags schedule_flags() {
  return Flags{{"openings", "FROM", "random:PLIES, none or a file (random:8)"},
               {"config", "FILE", "A JSON configuration or manifest; flags override it"},
               {"record", "moves", "Also store each move's boards and value"}} +
         folder_flags() + limit_flags();
}

Settings settings_from(const Arguments& arguments) {
  const auto config = arguments.last("config");
  Settings settings = config ? read_settings(*config) : Settings();
  for (const auto& [flag, setting] :
       {std::pair("game", &Settings::game), std::pair("games", &Settings::games),
        std::pair("seed", &Settings::seed), std::pair("openings", &Settings::openings),
        std::pair("gauntlet", &Settings::gauntlet), std::pair("anchor", &Settings::anchor),
        std::pair("record", &Settings::record), std::pair("threads", &Settings::threads),
        std::pair("move-time", &Settings::move_time),
        std::pair("start-time", &Settings::start_time), std::pair("clock", &Settings::clock),
        std::pair("memory", &Settings::memory)}) {
    if (arguments.has(flag)) settings.*setting = arguments.last(flag);
  }
  for (const std::string& rule : arguments.all("rule")) settings.rules.push_back(rule);
  if (!arguments.operands.empty()) {
    settings.players.clear();
    settings.dropouts.clear();
  }
  for (const std::string& player : arguments.operands) settings.players.push_back({.spec = player});
  settings.sandbox |= arguments.has("sandbox");
  if (const auto roster = arguments.last("roster")) {
    add_roster(*roster, settings);
    // A class that knew the seed could work out the deals.
    if (!settings.seed && !resolve_game(settings).game->about.has_openings)
      settings.seed = std::to_string(secret_seed());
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

void check_destination(const Arguments& arguments) {
  const auto out = arguments.last("out");
  if (out && arguments.has("no-save"))
    throw InputError("--out and --no-save contradict each other; keep one");
  if (out) Folder{*out}.check_unused();
}

std::optional<Folder> make_folder(const Arguments& arguments, std::string_view prefix) {
  if (arguments.has("no-save")) return std::nullopt;
  const auto out = arguments.last("out");
  if (!out) return Folder::create_dated(prefix);
  Folder folder{*out};
  folder.create();
  return folder;
}

}  // namespace roundrobin
