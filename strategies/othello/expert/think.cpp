#include "strategies/othello/expert/think.hpp"

#include "strategies/othello/expert/last_squares.hpp"

namespace roundrobin::othello {

Finding think(Position position, const Plan& plan) {
#ifdef __x86_64__
  const CodePath path = active_code_path();
  if (path == CodePath::Avx512) return think_on<CodePath::Avx512>(position, plan);
  if (path == CodePath::Avx2) return think_on<CodePath::Avx2>(position, plan);
#endif
  return think_on<CodePath::Scalar>(position, plan);
}

Finding solve(Position position, const Plan& plan) {
  const bool must_pass = position.legal_moves() == 0;
  if (must_pass && position.passed().legal_moves() == 0)
    return {.value = final_margin(position), .is_exact = true};
  Plan to_the_end = plan;
  to_the_end.endgame = kSquares;
  Finding found = think(must_pass ? position.passed() : position, to_the_end);
  found.value /= must_pass ? -kDisc : kDisc;
  return found;
}

}  // namespace roundrobin::othello
