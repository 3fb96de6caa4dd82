#include "strategies/othello/evaluation.hpp"

namespace roundrobin::othello {
namespace {

constexpr Bitboard kEdges = 0xff818181818181ff;

const RegisterEvaluation kEdgesEvaluation("edges", [](Position position) {
  return std::popcount(position.own & kEdges) - std::popcount(position.other & kEdges);
});

}  // namespace
}  // namespace roundrobin::othello
