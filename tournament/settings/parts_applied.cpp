#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/settings/game_files.hpp"
#include "tournament/settings/parts.hpp"

namespace roundrobin {
namespace {

constexpr int kLongestRandomOpening = 40;

void add_opening(const GameType& game, std::string_view line, OpeningSource& source) {
  if (source.list.size() == kMostOpenings) {
    throw InputError(fmt::format("there are more than {} openings; keep fewer", kMostOpenings));
  }
  source.list.push_back(game.read_opening(line));
}

OpeningSource read_openings(const GameType& game, const std::string& path,
                            std::optional<Count> plies, std::vector<std::string>& warnings) {
  constexpr Count kUsualPlies = 8;
  GameFile file(game, path);
  if (!plies && file.has_finished_games()) {
    plies = kUsualPlies;
    file.warnings.push_back(fmt::format(
        "{} holds whole games, so their first {} moves are the openings; --plies changes that",
        file.name(), kUsualPlies));
  }
  OpeningSource source;
  std::set<std::string> seen;  // many games begin alike
  file.for_each_line("opening", plies, [&](std::string_view line) {
    if (!plies || seen.emplace(line).second) add_opening(game, line, source);
  });
  warnings = file.warnings;
  return source;
}

OpeningSource resolve_openings(const GameType& game, const Settings& settings,
                               std::vector<std::string>& warnings) {
  OpeningSource source;
  const bool listed = !settings.value("openings") && !settings.opening_lines.empty();
  const std::string text = settings.value("openings").value_or(game.about.defaults.openings);
  if (!listed && lower(text) == "none") {
    if (settings.value("plies"))
      warnings.emplace_back("--plies has no effect without a file of openings");
    return source;
  }
  if (!game.about.has_openings) {
    throw InputError(fmt::format("{} has no openings; leave --openings out", game.about.name));
  }
  if (listed) {
    for (const std::string& line : settings.opening_lines) {
      in_context([&] { return fmt::format("opening {} of the list", source.list.size() + 1); },
                 [&] { add_opening(game, line, source); });
    }
  } else if (lower(text).starts_with("random:")) {
    source.random_plies =
        static_cast<int>(parse_integer("the plies of --openings random:N",
                                       text.substr(text.find(':') + 1), 0, kLongestRandomOpening));
  } else if (std::error_code ignored; !std::filesystem::exists(text, ignored)) {
    throw InputError(
        fmt::format("there is no openings file {}; give a file, random:8 or none", quote(text)));
  } else {
    return read_openings(game, text, resolve_plies(settings.value("plies")), warnings);
  }
  if (settings.value("plies"))
    throw InputError("--plies cuts the lines of a file; add --openings FILE, or leave it out");
  return source;
}

void check_starts(const Config& config) {
  if (std::ranges::all_of(config.openings.list, &std::string::empty, &Opening::start)) return;
  for (const Spec& player : config.specs()) {
    if (!player.needs_usual_start()) continue;
    throw InputError(
        fmt::format("{} cannot begin from a set-up position; give openings that are transcripts",
                    quote(player.name())));
  }
}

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
  for (const std::string& name : strategy_names(game, Which::Ready))
    config.enter({Spec(game, name)});
}

void enter_as_stored(const Settings& settings, Config& config) {
  if (settings.players.size() > kMostStoredPlayers)
    throw InputError(fmt::format("it lists more than {} players; give a folder that we wrote",
                                 kMostStoredPlayers));
  for (const auto& [name, spec, may_drop_out] : settings.players)
    config.players.push_back({.name = name.value_or(spec.value_or("")), .spec = spec});
  config.check_names();
}

}  // namespace

void apply_rules(const Given& given, Config& config) {
  config.rules = Options(config.game->about.rules);
  in_context([&] { return "in the rules of " + config.game->about.name; },
             [&] {
               if (given.text) {
                 for (const std::string_view rule : split(*given.text, ',')) config.rules.set(rule);
               }
               config.rules.check();
             });
}

void apply_clock(const Given& given, Config& config) {
  if (!given.text) return;
  const std::string_view text = *given.text;
  const std::size_t plus = std::min(text.find('+'), text.size());
  const std::string_view increment = plus < text.size() ? text.substr(plus + 1) : "0";
  config.limits.clock = {
      .game = Seconds(parse_seconds("--clock", text.substr(0, plus), 0.001, "10+0.1 or 2min")),
      .increment = Seconds(parse_seconds("the increment of --clock", increment, 0))};
  config.limits.move_time.reset();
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

void apply_games(const Given& given, Config& config) {
  const Count per_match = config.games_per_match(config.seats());
  const auto games = static_cast<Count>(parse_integer(
      config.sprt ? "--max-games" : "--games", given.text.value_or(config.sprt ? "100000" : "100"),
      per_match == 2 ? 2 : 1, kMostGames));
  if (per_match == 2 && games % 2 != 0 && !config.sprt) {
    throw InputError(fmt::format(
        "--games {} is odd, but each round is played from both seats; give an even number, like {}",
        games, games + 1));
  }
  config.rounds = config.sprt ? games / 2 : (games + per_match - 1) / per_match;
}

void apply_openings(const Given& given, Config& config) {
  config.openings = resolve_openings(*config.game, given.all, config.warnings);
  if (given.is_for_play) check_starts(config);
}

void apply_shard(const Given& given, Config& config) {
  constexpr std::int64_t kMostShards = 1000;
  if (!given.text) return;
  if (config.sprt) throw InputError("a sequential test cannot be split; leave the shard out");
  const std::vector<std::string_view> parts = split(*given.text, '/');
  if (parts.size() != 2)
    throw InputError(
        fmt::format("--shard cannot be {}; write I/N, such as 0/8", quote(*given.text)));
  const std::int64_t count = parse_integer("N of --shard I/N", parts[1], 1, kMostShards);
  config.shard = {
      .index = static_cast<Count>(parse_integer("I of --shard I/N", parts[0], 0, count - 1)),
      .count = static_cast<Count>(count)};
}

void apply_max_timeouts(const Given& given, Config& config) {
  constexpr std::int64_t kMostTimeouts = 120;  // whole rounds for any number of seats
  if (!given.text || lower(*given.text) == "none") return;
  if (config.sprt)
    throw InputError(
        "unplayed games are no evidence for a sequential test; leave max_timeouts out");
  const auto games =
      static_cast<Count>(parse_integer("--max-timeouts", *given.text, 1, kMostTimeouts));
  config.max_timeouts = (games + config.seats() - 1) / config.seats() * config.seats();
}

void apply_elo(const Given& given, std::string_view flag, Elo Sprt::* bound, Config& config) {
  if (!given.text || !config.sprt) return;
  Sprt& sprt = *config.sprt;
  const Elo largest =
      sprt.model == EloModel::Normalized ? kLargestNormalizedElo : kLargestLogisticElo;
  in_context(
      [&] {
        return fmt::format("with --model {}", kModelNames[static_cast<std::size_t>(sprt.model)]);
      },
      [&] { sprt.*bound = parse_number(flag, *given.text, -largest, largest); });
}

void check_sprt(const Sprt& sprt) {
  if (sprt.elo0 >= sprt.elo1)
    throw InputError(
        fmt::format("--elo0 {:g} is not below --elo1 {:g}; give a range", sprt.elo0, sprt.elo1));
  if (sprt.alpha + sprt.beta >= 1)
    throw InputError("--alpha and --beta add up to 1 or more; give smaller error rates");
}

}  // namespace roundrobin
