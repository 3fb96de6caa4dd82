#include "strategies/rummikub/style.hpp"

namespace roundrobin::rummikub {
namespace {

/// Jokers and whole sets can go down at any time, so keeping them costs no turns, and it denies
/// rivals the tiles to build on.
std::optional<Play> smart(const View& view, Finder& finder, Random& /*random*/) {
  std::optional<Play> most = finder.largest(view.rack);
  if (!most || most->placed == view.rack || view.pool == 0) return most;
  if (!view.has_opened()) return finder.trimmed(*most);
  const Tiles numbered = view.rack.without_jokers();
  return finder.largest(numbered - finder.whole_sets(numbered));
}

const RegisterStyle kSmart("smart", "keeps jokers and whole sets until it can go out", smart);

}  // namespace
}  // namespace roundrobin::rummikub
