#include "strategies/othello/evaluation.hpp"
#include "strategies/othello/patterns/patterns.hpp"

// The assembler copies the file in, where a C++ array of this size would take seconds to compile.
asm(".pushsection .rodata\n"
    ".balign 64\n"
    "roundrobin_pattern_weights: .incbin \"" ROUNDROBIN_WEIGHTS
    "\"\n"
    ".popsection");
extern "C"
    [[gnu::visibility("hidden")]] const roundrobin::othello::Weight roundrobin_pattern_weights;

namespace roundrobin::othello {
namespace {

Score pattern(Position position) {
  static const Patterns evaluate;
  return evaluate(position);
}

const RegisterEvaluation kPattern("pattern", pattern);

}  // namespace

PatternWeights built_in_weights() {
  return PatternWeights(&roundrobin_pattern_weights, PatternWeights::extent);
}

}  // namespace roundrobin::othello
