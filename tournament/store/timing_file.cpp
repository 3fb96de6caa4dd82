#include "tournament/store/timing_file.hpp"

#include "tournament/store/json.hpp"
#include "tournament/version.hpp"

namespace roundrobin {

std::string timing_text(const Config& config, const Timing& timing) {
  Json stints = Json::array();
  for (const Stint& stint : timing.stints) {
    stints.push_back({{"version", stint.version},
                      {"processor", stint.processor},
                      {"code_path", stint.code_path},
                      {"threads", stint.threads},
                      {"games", stint.games},
                      {"seconds", stint.seconds}});
  }
  Json players = Json::array();
  for (PlayerId id = 0; id < config.players.size(); ++id) {
    const MoveTimes& times = timing.players[id];
    players.push_back({{"name", config.players[id].name},
                       {"timed_moves", times.moves},
                       {"seconds", times.seconds},
                       {"histogram", times.histogram}});
  }
  return by_lines({{"format", kFormat}, {"stints", stints}, {"players", players}});
}

}  // namespace roundrobin
