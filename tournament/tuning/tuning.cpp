#include "tournament/tuning/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::int64_t kMostTuningGames = 10'000'000;

/// tuning.json, if the plan goes on from one.
std::optional<std::filesystem::path> file_to_resume(const Plan& plan) {
  if (plan.out && plan.resume && plan.out != plan.resume)
    throw InputError("--resume writes to its own folder; leave --out out");
  if (plan.resume && std::filesystem::exists(Folder{*plan.resume}.tuning()))
    return Folder{*plan.resume}.tuning();
  if (plan.resume && plan.players.empty())
    throw InputError(fmt::format("{} is no folder of `tune`; give one, or a player to begin there",
                                 quote(plan.resume->string())));
  if (const auto out = destination(plan)) Folder{*out}.check_unused();
  return std::nullopt;
}

/// What the plan says, and for the rest what was stored.
Json asked_in(const TunePlan& plan, const std::optional<std::filesystem::path>& file) {
  const std::vector<std::string>& players = plan.plan.players;
  if (players.size() > 1 || (players.empty() && !file))
    throw InputError("tune takes one player; write tune PLAYER --param NAME=LOW..HIGH");
  Json asked = Json::object();
  if (!players.empty()) asked["player"] = players[0];
  if (!file || !plan.parameters.empty()) asked["param"] = plan.parameters;
  if (!file || !plan.opponents.empty()) asked["against"] = plan.opponents;
  if (!file || plan.games)
    asked["games"] = parse_integer("--games", plan.games.value_or("10000"), 4, kMostTuningGames);
  if (!file) return asked;
  const Json stored = parse_object(file->string(), stored_text(*file)).value("tune", Json());
  for (const char* const key : {"player", "param", "against", "games"}) {
    if (!stored.contains(key))
      throw InputError(fmt::format("{} lacks {}; start a new tuning", file->string(), quote(key)));
    if (asked.contains(key) && asked[key] != stored[key])
      throw InputError(fmt::format("{} has {} {}; leave it out, or start a new tuning",
                                   file->string(), key, one_line(stored[key])));
  }
  return stored;
}

/// With the test's own defaults, and no players yet.
Settings test_settings(const Plan& plan, const std::optional<std::filesystem::path>& file,
                       Count budget) {
  constexpr Count kFewestTestGames = 2000;
  if (plan.reuse || plan.config || !plan.rosters.empty())
    throw InputError("tune takes no reuse, config or roster; leave it out");
  Settings settings = settings_of({.settings = plan.settings,
                                   .config = file,
                                   .assume_unchanged = plan.assume_unchanged,
                                   .command = plan.command});
  settings.values.insert({{"sprt", "true"},
                          {"elo1", "20"},
                          {"alpha", "0.02"},
                          {"games", std::to_string(std::max(budget, kFewestTestGames))}});
  return settings;
}

Config test_of(Settings settings, const Spec& start) {
  settings.players = {{.name = "tuned", .spec = start.to_string()},
                      {.name = "start", .spec = start.to_string()}};
  return resolve(settings);
}

std::optional<std::string> forfeit_against_itself(const Config& config, const Spec& player) {
  Manifest one_round = config;
  one_round.rounds = 1;
  Record record;
  config.referee_of({player})->play(one_round.schedule().opening(0), {}, record);
  if (record.forfeits.empty()) return std::nullopt;
  const std::string_view last_words = last_words_of(record.forfeits[0]);
  return printable(
      fmt::format("{}{}{}", record.forfeits[0].cause, last_words.empty() ? "" : ": ", last_words));
}

/// Braces may also be a shell's or a script's own, so they are no error.
void warn_of_placeholders(std::string_view spec, std::vector<std::string>& warnings) {
  for (std::size_t open = 0; (open = spec.find('{', open + 1)) != std::string_view::npos;) {
    const std::size_t close = spec.find_first_of("} \"'$:;(", open);
    if (spec[open - 1] != '$' && close != std::string_view::npos && spec[close] == '}')
      warnings.push_back(fmt::format("{} has no --param, so the program gets it as it is",
                                     spec.substr(open, close + 1 - open)));
  }
}

/// `field` has the opponents too.
void check_goes_on(const std::filesystem::path& file, const Config& test, const Config& field) {
  const Manifest stored = resolve_stored(read_settings(file)).respelled();
  const auto obstacle = obstacle_to(Joining::Resume, stored, test);
  if (obstacle && obstacle->field == "sprt")
    throw InputError(
        "a test that has begun keeps its bounds; for others, give the tuned values to `sprt`");
  if (obstacle)
    throw InputError(fmt::format("{} has {} {}, and not {}; match it, or start a new tuning",
                                 file.string(), obstacle->field, obstacle->earlier, obstacle->now));
  check_same_game(stored, field);
  for (const Entrant& player : field.players) {
    const auto changed = changed_file(player.name, stored, field);
    if (changed && !field.assumes_unchanged)
      throw InputError(fmt::format(
          "{} has changed; start a new tuning or, if it plays as it did, add --assume-unchanged",
          *changed));
  }
}

}  // namespace

Tuning Tuning::of(const TunePlan& plan) {
  const auto file = file_to_resume(plan.plan);
  const Json asked = asked_in(plan, file);
  const auto games =
      static_cast<Count>(parse_integer("games", typed(asked["games"]), 4, kMostTuningGames));
  const Settings settings = test_settings(plan.plan, file, games);
  const Config terms = resolve_game(settings);
  if (terms.seats() != 2)
    throw InputError("tune needs a game of two seats; leave --rule seats out");
  const std::string& game = terms.game->about.name;
  Tunable player(game, typed(asked["player"]), typed_list(asked["param"]));
  std::vector<Spec> opponents;
  for (const std::string& text : typed_list(asked["against"])) {
    std::ranges::move(parse_specs(game, text), std::back_inserter(opponents));
    check_field_size(opponents.size());
  }

  Config field = test_of(settings, player.with(player.start()));
  if (field.sprt && field.sprt->elo0 < 0)
    throw InputError("with --elo0 below 0 the test would confirm no gain; give 0 or more");
  field.enter(opponents);
  field.check_starts();
  prepare_programs(field, destination(plan.plan).value_or(""));
  warn_of_machine(field);
  warn_of_placeholders(player.with(player.start()).command().value_or(""), field.warnings);
  hash_programs(field);
  player.try_out([&](const Spec& tried) { return forfeit_against_itself(field, tried); });
  Config test = field;
  test.players = test_of(settings, player.with(player.start())).players;
  if (file) check_goes_on(*file, test, field);
  return {.player = player, .opponents = opponents, .games = games, .test = test, .asked = asked};
}

std::string Tuning::text() const {
  Json json = Json::parse(manifest_text(test));
  json["tune"] = asked;
  return by_lines(json);
}

}  // namespace roundrobin
