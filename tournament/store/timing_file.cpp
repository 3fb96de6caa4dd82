#include "tournament/store/timing_file.hpp"

#include "tournament/text/json.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

Json sums_json(const ClusterSums& sums) {
  return {{"rounds", sums.clusters},
          {"seconds", sums.part},
          {"moves", sums.whole},
          {"seconds_squared", sums.part_squared},
          {"moves_squared", sums.whole_squared},
          {"seconds_by_moves", sums.part_by_whole}};
}

ClusterSums read_sums(const Json& json) {
  return {.clusters = json.at("rounds"),
          .fresh = json.at("rounds"),
          .part = json.at("seconds"),
          .whole = json.at("moves"),
          .part_squared = json.at("seconds_squared"),
          .whole_squared = json.at("moves_squared"),
          .part_by_whole = json.at("seconds_by_moves")};
}

}  // namespace

std::string timing_text(const Manifest& manifest, const Timing& timing) {
  Json segments = Json::array();
  for (const Segment& segment : timing.segments) {
    segments.push_back({{"command", segment.command},
                        {"version", segment.version},
                        {"processor", segment.processor},
                        {"code_path", segment.code_path},
                        {"threads", segment.threads},
                        {"games", segment.games},
                        {"seconds", segment.seconds}});
  }
  Json players = Json::array();
  for (PlayerId id = 0; id < manifest.players.size(); ++id) {
    const MoveTimes& times = timing.players[id];
    players.push_back({{"name", manifest.players[id].name},
                       {"timed_moves", times.moves},
                       {"seconds", times.seconds},
                       {"histogram", times.histogram},
                       {"waited_seconds", times.waited_seconds},
                       {"retried_games", times.retried_games},
                       {"work", or_null(times.work)},
                       {"asleep_seconds", times.asleep_seconds},
                       {"by_round", sums_json(times.by_round.sums())}});
  }
  return by_lines({{"format", kFormat}, {"stints", segments}, {"players", players}});
}

Timing read_timing(const Folder& folder, const Manifest& manifest) {
  Timing timing{.players = std::vector<MoveTimes>(manifest.players.size())};
  const auto unknown = [&] {
    return Timing{.players = std::vector<MoveTimes>(manifest.players.size()),
                  .warnings = {folder.timing().string() + " is damaged, so its times are unknown"}};
  };
  if (std::error_code ignored; !std::filesystem::exists(folder.timing(), ignored)) return timing;
  try {
    const Json json = parse_object(folder.timing().string(), stored_text(folder.timing()));
    for (const Json& segment : json.at("stints")) {
      timing.segments.push_back({.command = segment.value("command", ""),
                                 .version = segment.at("version"),
                                 .processor = segment.at("processor"),
                                 .code_path = segment.at("code_path"),
                                 .threads = segment.at("threads"),
                                 .games = segment.at("games"),
                                 .seconds = segment.at("seconds")});
    }
    for (PlayerId id = 0; id < manifest.players.size(); ++id) {
      const Json& player = json.at("players").at(id);
      timing.players[id] = {.moves = player.at("timed_moves"),
                            .seconds = player.at("seconds"),
                            .histogram = player.at("histogram"),
                            .waited_seconds = player.value("waited_seconds", 0.0),
                            .retried_games = player.value("retried_games", Count{0}),
                            .asleep_seconds = player.value("asleep_seconds", 0.0)};
      if (player.contains("by_round"))
        timing.players[id].by_round = MeanByRound(read_sums(player["by_round"]));
      if (const Json work = player.value("work", Json()); !work.is_null()) {
        timing.players[id].work = work.get<double>();
      } else if (timing.players[id].moves > 0) {
        timing.players[id].work.reset();
      }
    }
  } catch (const Json::exception&) {
    return unknown();
  } catch (const InputError&) {
    return unknown();
  }
  return timing;
}

Timing read_cpu_timing(const Folder& folder, const Manifest& stored) {
  Timing timing = read_timing(folder, stored);
  if (stored.statistics != Statistics::First || !stored.has_programs()) return timing;
  for (PlayerId id = 0; id < stored.players.size(); ++id) {
    if (stored.players[id].command()) timing.players[id] = {};
  }
  timing.warnings.push_back(
      folder.path.string() +
      " has wall-clock times for its programs, which are not added to today's CPU times");
  return timing;
}

}  // namespace roundrobin
