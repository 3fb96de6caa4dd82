#include "tournament/run/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/run/limits.hpp"

#include <set>
#include "tournament/run/game_files.hpp"

namespace roundrobin {
namespace {

constexpr std::int64_t kMostThreads = 1024;
/// Whole rounds for any number of seats.
constexpr std::int64_t kMostTimeouts = 120;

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
  const bool listed = !settings.openings && !settings.opening_lines.empty();
  const std::string text = settings.openings.value_or(game.about.defaults.openings);
  if (!listed && lower(text) == "none") {
    if (settings.plies) warnings.emplace_back("--plies has no effect without a file of openings");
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
    return read_openings(game, text, resolve_plies(settings), warnings);
  }
  if (settings.plies)
    throw InputError("--plies cuts the lines of a file; add --openings FILE, or leave it out");
  return source;
}

Shard resolve_shard(const Settings& settings) {
  if (!settings.shard) return {};
  if (settings.sprt) throw InputError("a sequential test cannot be split; leave the shard out");
  const std::vector<std::string_view> parts = split(*settings.shard, '/');
  if (parts.size() != 2)
    throw InputError(
        fmt::format("--shard cannot be {}; write I/N, such as 0/8", quote(*settings.shard)));
  const std::int64_t count = parse_integer("N of --shard I/N", parts[1], 1, kMostShards);
  return {.index = static_cast<Count>(parse_integer("I of --shard I/N", parts[0], 0, count - 1)),
          .count = static_cast<Count>(count)};
}

std::optional<Count> resolve_max_timeouts(const Settings& settings, Seat seats) {
  if (lower(settings.max_timeouts.value_or("none")) == "none") return std::nullopt;
  if (settings.sprt)
    throw InputError(
        "unplayed games are no evidence for a sequential test; leave max_timeouts out");
  const auto games = static_cast<Count>(
      parse_integer("--max-timeouts", settings.max_timeouts.value_or(""), 1, kMostTimeouts));
  return (games + seats - 1) / seats * seats;
}

Config resolve_imported(const Settings& settings) {
  Config config = resolve_game(settings);
  config.is_imported = true;
  config.games =
      static_cast<Count>(parse_integer("games", settings.games.value_or(""), 1, kMostGames));
  if (settings.players.size() < 2 || settings.players.size() > kMostImportedPlayers ||
      config.seats() != 2)
    throw InputError("it is not a collection of games between two; import it again");
  const Spec unknown(config.game->about.name, kHuman);
  for (const Settings::PlayerText& player : settings.players)
    config.players.push_back({.name = player.name.value_or(""), .spec = unknown});
  check_names(config.players);
  return config;
}

Count resolve_games(const Settings& settings, Seat seats) {
  const std::string_view flag = settings.sprt ? "--max-games" : "--games";
  const std::string text = settings.games.value_or(settings.sprt ? "100000" : "100");
  const auto games = static_cast<Count>(parse_integer(flag, text, seats == 2 ? 2 : 1, kMostGames));
  if (settings.sprt) return games / 2 * 2;
  if (seats == 2 && games % 2 != 0) {
    throw InputError(fmt::format(
        "--games {} is odd, but each round is played from both seats; give an even number, like {}",
        games, games + 1));
  }
  return (games + seats - 1) / seats * seats;
}

std::vector<Entrant> resolve_duel(const Config& config, Settings settings) {
  auto& given = settings.players;
  if (given.size() == 2 && !given[0].name && !given[1].name && given[0].spec == given[1].spec) {
    given[0].name = "new";
    given[1].name = "old";
  }
  std::vector<Entrant> players = resolve_players(*config.game, settings);
  if (players.size() != 2)
    throw InputError("sprt takes two players; write sprt NEW OLD, or sprt --counts LL,LD,DD,WD,WW");
  if (config.seats() != 2)
    throw InputError("sprt needs a game of two seats; for more, use run or check");
  return players;
}

void check_starts(const Config& config) {
  if (std::ranges::all_of(config.openings.list, &std::string::empty, &Opening::start)) return;
  for (const Entrant& player : config.players) {
    if (!player.spec.needs_usual_start()) continue;
    throw InputError(
        fmt::format("{} cannot begin from a set-up position; give openings that are transcripts",
                    quote(player.name)));
  }
}

std::optional<PlayerId> find_player(std::string_view what, const std::optional<std::string>& name,
                                    const Config& config) {
  if (!name) return std::nullopt;
  return static_cast<PlayerId>(choose_name(what, *name, config.names()));
}

}  // namespace

Config resolve_game(const Settings& settings) {
  Config config;
  config.game = settings.game ? &find_game(*settings.game) : &default_game();
  config.rules = Options(config.game->about.rules);
  for (const std::string& rules : settings.rules) {
    in_context([&] { return "in the rules of " + config.game->about.name; },
               [&] {
                 for (const std::string_view rule : split(rules, ',')) config.rules.set(rule);
               });
  }
  config.seed =
      static_cast<Seed>(parse_integer("--seed", settings.seed.value_or("1"), 0, kLargestInteger));
  config.limits = resolve_limits(settings);
  config.typed_limits = settings.typed_limits;
  config.statistics = settings.statistics;
  config.command = settings.command;
  return config;
}

std::vector<Entrant> resolve_players(const GameType& game, const Settings& settings) {
  std::vector<Entrant> players;
  for (const auto& [name, spec, may_drop_out] : settings.players) {
    if (name) {
      players.push_back({.name = *name,
                         .spec = parse_entrant(game.about.name, spec).spec,
                         .may_drop_out = may_drop_out});
    } else {
      std::ranges::move(parse_entrants(game.about.name, spec), std::back_inserter(players));
    }
    check_field_size(players.size());
  }
  check_names(players);
  return players;
}

Sprt resolve_sprt(const Settings& settings) {
  Sprt sprt;
  auto given = settings.sprt.value_or(std::map<std::string, std::string>());
  if (const auto model = given.extract("model")) {
    sprt.model = static_cast<EloModel>(
        choose_name("--model", model.mapped(), {kModelNames.begin(), kModelNames.end()}));
  }
  const Elo largest =
      sprt.model == EloModel::Normalized ? kLargestNormalizedElo : kLargestLogisticElo;
  const auto read = [&](const std::string& key, double& value, double least, double most) {
    if (const auto text = given.extract(key))
      value = parse_number("--" + key, text.mapped(), least, most);
  };
  in_context(
      [&] {
        return fmt::format("with --model {}", kModelNames[static_cast<std::size_t>(sprt.model)]);
      },
      [&] {
        read("elo0", sprt.elo0, -largest, largest);
        read("elo1", sprt.elo1, -largest, largest);
      });
  read("alpha", sprt.alpha, 1e-12, 0.99);
  read("beta", sprt.beta, 1e-12, 0.99);
  if (!given.empty())
    choose_name("field of sprt", given.begin()->first, {"elo0", "elo1", "alpha", "beta", "model"});
  if (sprt.elo0 >= sprt.elo1)
    throw InputError(
        fmt::format("--elo0 {:g} is not below --elo1 {:g}; give a range", sprt.elo0, sprt.elo1));
  if (sprt.alpha + sprt.beta >= 1)
    throw InputError("--alpha and --beta add up to 1 or more; give smaller error rates");
  return sprt;
}

Config resolve(const Settings& settings) {
  if (settings.is_imported) return resolve_imported(settings);
  Config config = resolve_game(settings);
  const GameType& game = *config.game;
  if (settings.sprt) config.sprt = resolve_sprt(settings);
  config.players = settings.sprt ? resolve_duel(config, settings) : resolve_players(game, settings);
  if (config.players.empty()) {
    for (const std::string& name : strategy_names(game.about.name, Which::Ready)) {
      config.players.push_back(parse_entrant(game.about.name, name));
    }
  }
  if (config.players.size() < config.seats()) {
    throw InputError(
        fmt::format("a game needs at least {0} players, not {1}; add more, or enter a strategy "
                    "twice: a={2} b={2}",
                    config.seats(), config.players.size(), config.players.front().spec.strategy()));
  }
  config.games = resolve_games(settings, config.seats());
  config.gauntlet = find_player("--gauntlet player", settings.gauntlet, config);
  config.anchor = find_player("--anchor player", settings.anchor, config);
  config.record_moves =
      choose_name("--record level", settings.record.value_or("games"), {"games", "moves"}) == 1;
  config.openings = resolve_openings(game, settings, config.warnings);
  config.shard = resolve_shard(settings);
  config.program_files = settings.program_files;
  config.max_timeouts = resolve_max_timeouts(settings, config.seats());
  config.assumes_unchanged = settings.assumes_unchanged;
  config.single_game = settings.single_game;
  config.dropouts = settings.dropouts;
  check_starts(config);
  return config;
}

std::optional<Count> resolve_plies(const Settings& settings) {
  if (!settings.plies) return std::nullopt;
  return parse_integer("--plies", *settings.plies, 0, 1000);
}

unsigned resolve_threads(const Settings& settings) {
  if (!settings.threads) return usable_cores();
  return static_cast<unsigned>(parse_integer("--threads", *settings.threads, 1, kMostThreads));
}

}  // namespace roundrobin
