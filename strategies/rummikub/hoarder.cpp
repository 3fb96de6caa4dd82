#include "strategies/rummikub/style.hpp"

namespace roundrobin::rummikub {
namespace {

std::optional<Play> hoarder(const View& view, Finder& finder, Random& /*random*/) {
  std::optional<Play> most = finder.largest(view.rack);
  // With nothing left to draw, tiles kept are only points lost.
  if (!most || most->placed == view.rack || view.pool == 0) return most;
  if (!view.has_opened()) return finder.trimmed(*most);
  return std::nullopt;
}

const RegisterStyle kHoarder("hoarder", "opens, then draws until it can go out in one turn",
                             hoarder);

}  // namespace
}  // namespace roundrobin::rummikub
