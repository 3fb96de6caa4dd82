#include "tournament/settings/manifest.hpp"

namespace roundrobin {

Schedule Manifest::schedule() const {
  return {*game, *this, *this, make_pairings(*this, names(), seats(), Random(seed))};
}

std::vector<Spec> Manifest::specs() const {
  std::vector<Spec> bound;
  bound.reserve(players.size());
  for (const Entrant& player : players) bound.push_back(player.bind(game->about.name));
  return bound;
}

Manifest Manifest::respelled() const {
  Manifest copy = *this;
  for (Entrant& player : copy.players) {
    if (const auto spec = player.try_to_bind(game->about.name)) player.spec = spec->to_string();
  }
  return copy;
}

}  // namespace roundrobin
