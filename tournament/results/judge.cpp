#include "tournament/results/judge.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {

int most_judged(const Manifest& manifest) {
  constexpr int kMostForOwnJudge = 26;
  const GameDefaults game = manifest.game->defaults_under(manifest.rules);
  return game.judge != nullptr ? kMostForOwnJudge : game.solver.most_judged;
}

Judging quick_judging(const Manifest& manifest) {
  return {.horizon = (most_judged(manifest) / 2) + 1,
          .is_whole_game = manifest.game->about.defaults.whole_game_judge != nullptr};
}

std::vector<Judgement> judge_game(const Manifest& manifest, const Record& game, Judging judging) {
  const int horizon = judging.horizon;
  const GameType& type = *manifest.game;
  const Opening play{.start = game.start, .moves = game.moves};
  if (judging.is_whole_game) return type.about.defaults.whole_game_judge(play, horizon);
  if (const Judge own = type.about.defaults.judge) return own(play, horizon);

  const std::vector<Frame> frames = type.frames(manifest.rules, game, Colour::Off, Frames::States);
  const auto problem_after = [&](Count plies) {
    return type.about.defaults.solver.read(
        manifest.rules, type.progress_within(manifest.rules, play, plies).play.line());
  };
  // From the end backwards: a move's score is the next position's, so each is solved once.
  std::vector<Judgement> judgements;
  Problem next = problem_after(frames.size() - 1);
  if (next.remaining > horizon) return judgements;
  Score next_score = next.solve({}).score;
  for (Count ply = frames.size() - 1; ply-- > game.opening_plies;) {
    Problem before = problem_after(ply);
    if (before.remaining > horizon) break;
    const Solution<std::string> best = before.solve({});
    if (before.moves > 1)
      judgements.push_back({.seat = before.seat,
                            .ply = ply,
                            .position = before.position,
                            .move = std::string(trim(frames[ply + 1].move)),
                            .score = next.seat == before.seat ? next_score : -next_score,
                            .best_move = best.move,
                            .best_score = best.score});
    next = std::move(before);
    next_score = best.score;
  }
  std::ranges::reverse(judgements);
  return judgements;
}

}  // namespace roundrobin
