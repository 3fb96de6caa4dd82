#include <algorithm>

#include "strategies/rummikub/style.hpp"

namespace roundrobin::rummikub {
namespace {

constexpr int kSamples = 8;

/// The exact finder gives only the largest play, so this adds the largest of random parts of the
/// rack, once for each choice of tiles.
void widen(const View& view, Finder& finder, Random& random, std::vector<Play>& plays) {
  for (int sample = 0; sample < kSamples; ++sample) {
    Tiles part = view.rack;
    part.remove(random.next() & random.next());
    part.remove(random.next() & random.next());
    const std::optional<Play> play = finder.largest(part);
    if (play && std::ranges::count(plays, play->placed, &Play::placed) == 0) plays.push_back(*play);
  }
}

std::optional<Play> any_play(const View& view, Finder& finder, Random& random) {
  std::vector<Play> plays = finder.plays(view.rack);
  if (plays.empty()) return std::nullopt;
  if (finder.is_exact()) widen(view, finder, random, plays);
  return plays[random.below(plays.size())];
}

const RegisterStyle kRandom("random", "any of a broad sample of plays; draws only without one",
                            any_play);

}  // namespace
}  // namespace roundrobin::rummikub
