#include "strategies/othello/champion/weights.hpp"

#include "engine/platform/embed.hpp"

ROUNDROBIN_EMBED(roundrobin_champion_weights, ROUNDROBIN_WEIGHTS);

namespace roundrobin::othello {

const ChampionWeights& champion_weights() {
  return *reinterpret_cast<const ChampionWeights*>(roundrobin_champion_weights);
}

}  // namespace roundrobin::othello
