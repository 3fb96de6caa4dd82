#include <gmock/gmock.h>
#include <map>

#include "tournament/referee/game_type.hpp"

namespace roundrobin {
namespace {

/// Walks the manual's example through its registration, as the commands do.
class TicTacToeTree {
 public:
  /// The games in which `spec` sits in `seat` and plays any of its best moves, and those it loses.
  std::pair<Count, Count> games_and_losses(const std::string& spec, Seat seat) {
    player_ = positions_->analyst(Spec("tictactoe", spec), Positions::Detail::BestMoves);
    seat_ = seat;
    known_.clear();
    return walk("", ".........", 0);
  }

 private:
  std::pair<Count, Count> walk(const std::string& moves, const std::string& cells, Seat mover) {
    if (known_.contains(cells)) return known_[cells];
    if (const PlayProgress end = game_.progress({}, {.moves = moves}); end.is_over)
      return {1, end.outcome.score[seat_] < end.outcome.score[1 - seat_] ? 1 : 0};
    positions_->add(moves);
    const Analysis choice = (mover == seat_ ? player_ : anyone_)(positions_->size() - 1, Random(0));
    std::pair<Count, Count> sum;
    for (const std::string& move : choice.best.value_or(std::vector<std::string>())) {
      std::string next = cells;
      next[std::stoul(move) - 1] = "XO"[mover];
      const auto [games, losses] =
          walk(std::string(moves).append(" ").append(move), next, 1 - mover);
      sum = {sum.first + games, sum.second + losses};
    }
    return known_[cells] = sum;
  }

  const GameType& game_ = find_game("tictactoe");
  std::unique_ptr<Positions> positions_ = game_.positions({});
  Positions::Analyst anyone_ =
      positions_->analyst(Spec("tictactoe", "random"), Positions::Detail::BestMoves);
  Positions::Analyst player_;
  Seat seat_ = 0;
  std::map<std::string, std::pair<Count, Count>> known_;
};

TEST(TicTacToe, Has255168Games) {
  // The second seat loses 131,184 of them.
  EXPECT_EQ(TicTacToeTree().games_and_losses("random", 1),
            std::pair(Count{255'168}, Count{131'184}));
}

TEST(TicTacToe, IsNeverLostByMinimaxOrAlphaBeta) {
  TicTacToeTree tree;
  for (const std::string spec : {"minimax", "alphabeta"}) {
    for (const Seat seat : {0U, 1U}) {
      const auto [games, losses] = tree.games_and_losses(spec, seat);
      EXPECT_GT(games, 1000);
      EXPECT_EQ(losses, 0) << spec;
    }
  }
  EXPECT_GT(tree.games_and_losses("alphabeta:depth=2", 1).second, 0);
}

TEST(TicTacToe, HasAnOpeningForEachPosition) {
  const GameType& game = find_game("tictactoe");
  EXPECT_EQ(game.random_openings({}, 3, 1000, Random(1)).size(), 252);
  EXPECT_THROW(std::ignore = game.random_openings({}, 9, 1, Random(1)), InputError);
}

}  // namespace
}  // namespace roundrobin
