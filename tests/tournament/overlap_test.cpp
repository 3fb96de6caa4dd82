#include <gmock/gmock.h>

#include "engine/othello/othello.hpp"
#include "tournament/referee/referee.hpp"

namespace roundrobin {
namespace {

TEST(Overlap, AForfeitCostsOnlyItsOwnGame) {
  using othello::Othello;
  RefereeOf<Othello> referee({});
  referee.enter("a", {.choose = [](const othello::View& view, Turn& turn) {
                  if (turn.game_id == 1 && view.remaining() < 30) throw std::range_error("oops");
                  return Decision<Othello>{.move = view.moves()[0]};
                }});
  std::array<Record, 3> records;
  std::vector<OverlappedGame> games;
  for (Record& record : records) {
    record.fixture.id = games.size();
    games.push_back({.record = &record});
  }
  referee.play_overlapped(games);
  Record alone;
  referee.play({}, {}, alone);
  EXPECT_EQ(records[1].end(), End::Crash);
  for (const Record& record : {records[0], records[2]})
    EXPECT_EQ(std::tie(record.moves, record.score), std::tie(alone.moves, alone.score));
}

}  // namespace
}  // namespace roundrobin
