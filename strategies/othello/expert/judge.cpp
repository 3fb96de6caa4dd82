#include "strategies/othello/expert/judge.hpp"

#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/othello/expert/think.hpp"

namespace roundrobin::othello {

Judgement PlayedMove::judged(Score score, Square best_move, Score best_score) const {
  return {.seat = static_cast<Seat>(before.side),
          .ply = ply,
          .position = position_text(before),
          .move = to_text(move),
          .score = score,
          .best_move = to_text(best_move),
          .best_score = best_score};
}

std::vector<PlayedMove> played_moves(const Opening& play) {
  std::vector<PlayedMove> moves;
  Othello game({}, play.start);
  std::string transcript;
  for (std::string_view rest = play.moves; !rest.empty();) {
    const View before = game.view();
    const Square move = Othello::read_move(rest);
    game.play(move, transcript);
    moves.push_back({.ply = moves.size(), .before = before, .move = move, .after = game.view()});
  }
  return moves;
}

std::vector<Judgement> judge_exactly(std::span<const PlayedMove> moves, int horizon) {
  std::vector<Judgement> judgements;
  // A move's score is the next position's, so each is solved once.
  std::optional<SearchResult> solved;
  for (const PlayedMove& played : moves) {
    if (played.before.position.empties() > horizon) continue;
    const SearchResult best = solved ? *solved : solve(played.before.position);
    const SearchResult next = solved.emplace(solve(played.after.position));
    if (played.was_forced()) continue;
    const Score score = played.after.side == played.before.side ? next.value : -next.value;
    judgements.push_back(played.judged(score, best.move, best.value));
  }
  return judgements;
}

std::vector<Judgement> judge(const Opening& play, int horizon) {
  return judge_exactly(played_moves(play), horizon);
}

}  // namespace roundrobin::othello
