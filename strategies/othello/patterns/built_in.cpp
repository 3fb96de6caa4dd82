#include "engine/platform/embed.hpp"
#include "strategies/othello/evaluation.hpp"
#include "strategies/othello/patterns/patterns.hpp"

ROUNDROBIN_EMBED(roundrobin_pattern_weights, ROUNDROBIN_WEIGHTS);

namespace roundrobin::othello {
namespace {

Score pattern(Position position) {
  static const Patterns evaluate;
  return evaluate(position);
}

const RegisterEvaluation kPattern("pattern", pattern);

}  // namespace

PatternWeights built_in_weights() {
  return PatternWeights(reinterpret_cast<const Weight*>(roundrobin_pattern_weights),
                        PatternWeights::extent);
}

}  // namespace roundrobin::othello
