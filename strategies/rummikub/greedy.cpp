#include "strategies/rummikub/style.hpp"

namespace roundrobin::rummikub {
namespace {

std::optional<Play> greedy(const View& view, Finder& finder, Random& /*random*/) {
  return finder.largest(view.rack);
}

const RegisterStyle kGreedy("greedy", "places the most tiles", greedy);

}  // namespace
}  // namespace roundrobin::rummikub
