#include "strategies/othello/expert/judge.hpp"

#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/othello/expert/think.hpp"

namespace roundrobin::othello {

std::vector<Judgement> judge(const Opening& play, int horizon) {
  std::vector<Judgement> judgements;
  Othello game({}, play.start);
  std::string transcript;
  // A move's score is the next position's, so each is solved once.
  std::optional<SearchResult> solved;
  for (std::string_view rest = play.moves; !rest.empty();) {
    const View before = game.view();
    const Square move = Othello::read_move(rest);
    const std::size_t ply = transcript.size() / 2;
    game.play(move, transcript);
    if (before.position.empties() > horizon) continue;

    const SearchResult best = solved ? *solved : solve(before.position);
    const SearchResult next = solved.emplace(solve(game.view().position));
    if (std::has_single_bit(before.legal)) continue;
    judgements.push_back({.seat = static_cast<Seat>(before.side),
                          .ply = ply,
                          .position = position_text(before),
                          .move = to_text(move),
                          .score = game.view().side == before.side ? next.value : -next.value,
                          .best_move = to_text(best.move),
                          .best_score = best.value});
  }
  return judgements;
}

}  // namespace roundrobin::othello
