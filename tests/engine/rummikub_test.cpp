#include "engine/rummikub/rummikub.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/rummikub/legality.hpp"
#include "engine/rummikub/notation.hpp"

namespace roundrobin::rummikub {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Set set_of(std::string_view text) {
  Set set;
  for (const Tile tile : read_tiles(text)) set = set.with(tile);
  return set;
}

Rummikub game_of(std::string_view deal, const std::vector<std::string>& rules = {}) {
  Options options(Rummikub::rules());
  for (const std::string& rule : rules) options.set(rule);
  return {options, deal};
}

std::string play_all(Rummikub& game, std::string_view moves) {
  std::string transcript;
  while (!moves.empty()) game.play(game.read_move(moves), transcript);
  return transcript;
}

TEST(RummikubSets, AreRunsOrGroups) {
  for (const char* text :
       {"r1 r2 r3", "k7 b7 o7", "k7 b7 o7 J", "r4 J r6", "r12 r13 J", "k5 J J", "b1 J J b4"}) {
    EXPECT_TRUE(set_of(text).is_legal()) << text;
  }
  for (const char* text : {"r1 r2", "r12 r13 r1", "r1 r2 b3", "k7 b7 o7 r7 J", "r4 J r7", "J J",
                           "k7 b7 o8", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 J"}) {
    EXPECT_FALSE(set_of(text).is_legal()) << text;
  }
}

TEST(RummikubSets, JokersAreWorthTheHighestTilesTheyCanStandFor) {
  EXPECT_EQ(set_of("k10 b10 J").points(), 30);
  EXPECT_EQ(set_of("k8 k9 J J").points(), 38);
  EXPECT_EQ(set_of("k13 J J").points(), 39);
  EXPECT_EQ(to_text(set_of("r13 r12 J").list()), "J r12 r13");
}

TEST(RummikubReferee, NamesWhatIsWrongWithAPlay) {
  const auto refuses = [](const char* position, const Table& table, const char* cause) {
    EXPECT_THAT([&] { check_play(read_position({}, position), table); },
                ThrowsMessage<IllegalMove>(HasSubstr(cause)));
  };
  refuses("r1 r2 r3 ; r5 ; opened", {set_of("r1 r2 r3 r5")}, "illegal set");
  refuses("r1 r2 r3 J ; r4 ; opened", read_table("r1 r2 r3 r4"), "J left the table");
  refuses("r1 r2 r3 ; r5 ; opened", read_table("r1 r2 r3 r4 r5"), "r4 is not on the rack");
  refuses("r1 r2 r3 ; r5 ; opened", read_table("r1 r2 r3"), "must place a tile");
  refuses("r1 r2 r3|r1 r2 r3 ; r5 ; opened", read_table("r1 r2 r3|r1 r2 r3|r1 r2 r3"),
          "third copy of r1");
  refuses("- ; k9 b9 o9 ; unopened", read_table("k9 b9 o9"), "worth 30, but this is worth 27");
  refuses("r1 r2 r3 ; r4 k10 b10 o10 ; unopened", read_table("r1 r2 r3 r4|k10 b10 o10"),
          "leave the table alone");
  refuses("r1 r2 r3 ; r4 ; opened", {Set{.numbered = 0b111}}, "illegal set");
}

TEST(Rummikub, DealsTheWholeBox) {
  Options rules(Rummikub::rules());
  rules.set("seats=4");
  Random random(1);
  const View view = Rummikub(rules, Rummikub::deal(rules, random)).view();
  EXPECT_THAT(view.rack_sizes, ElementsAre(14, 14, 14, 14));
  EXPECT_EQ(view.pool, 50);
}

TEST(Rummikub, AViewIsTheSameWhateverIsHidden) {
  const auto seen = [](std::string_view deal) {
    const View view = game_of(deal).view();
    return std::tuple(view.table, view.rack, view.opened, view.rack_sizes, view.pool);
  };
  EXPECT_EQ(seen("k1 k2 ; b1 b2 ; r1 r2"), seen("k1 k2 ; r2 J ; b2 o9"));
}

TEST(Rummikub, AnEmptyRackWinsTheOthersTotals) {
  Rummikub game = game_of("k10 k11 k12 k13 ; b5 J ; r1 r2 ; o7 o9 o1", {"seats=3"});
  EXPECT_EQ(play_all(game, "k10k11k12 d d 0:k10k11k12k13"), "k10k11k12 d d 0:k10k11k12k13");
  ASSERT_TRUE(game.is_over());
  EXPECT_THAT(game.outcome().score, ElementsAre(54, -42, -12, 0));
  EXPECT_EQ(game.text(), "k10 k11 k12 k13 ; - ; b5 o7 J ; o9 r1 r2");
}

TEST(Rummikub, ABlockedGameTakesTheWinnersTotalOffEachLoser) {
  Rummikub game = game_of("k9 ; b3 ; r1 r2 ; o4", {"seats=3"});
  play_all(game, "d d d");
  EXPECT_FALSE(game.is_over());
  play_all(game, "d");
  ASSERT_TRUE(game.is_over());
  EXPECT_THAT(game.outcome().score, ElementsAre(-10, 5, 5, 0));
  EXPECT_EQ(game.outcome().merit[1], game.outcome().merit[2]);
}

TEST(Rummikub, APlayStartsTheRoundOfPassesAgain) {
  Rummikub game = game_of("k1 ; k10 k11 k12 b1 ; -");
  play_all(game, "d k10k11k12 d");
  EXPECT_FALSE(game.is_over());
}

TEST(Rummikub, OwnPilesGiveASeatTheSameTilesWhateverItsRivalDoes) {
  const auto after = [](std::string_view moves) {
    Rummikub game = game_of("k10 k11 k12 k1 ; b1 ; r1 r2 r3 r4 r5", {"own-piles"});
    play_all(game, moves);
    return std::pair(to_text(game.view().rack.list()), game.view().pool);
  };
  EXPECT_EQ(after("d d d"), std::pair(std::string("b1 r2"), 2));
  EXPECT_EQ(after("k10k11k12 d d"), std::pair(std::string("b1 r2"), 3));
  // Its own pile has run out, so it takes the rival's last.
  EXPECT_EQ(after("k10k11k12 d d d d d d"), std::pair(std::string("b1 r2 r4 r5"), 0));
}

TEST(Rummikub, OwnPilesLeaveEveryDrawAsLikelyAsBefore) {
  // The first seat lays a set in place of a draw, so the second finds its own pile empty.
  const auto over_all_orders = [](const std::string& rule) {
    std::multiset<std::string> games;
    std::vector<std::string> pool = {"r1", "r2", "r3", "r4"};
    do {
      const std::string deal = fmt::format("k10 k11 k12 k1 ; b1 ; o1 ; {}", fmt::join(pool, " "));
      Rummikub game = game_of(deal, {"seats=3", rule});
      std::string story;
      for (const std::string_view move : {"k10k11k12", "d", "d", "d", "d"}) {
        play_all(game, move);
        story += game.text();
      }
      games.insert(story);
    } while (std::ranges::next_permutation(pool).found);
    return games;
  };
  EXPECT_EQ(over_all_orders("own-piles"), over_all_orders("own-piles=false"));
}

TEST(Rummikub, MustPlayAndMeldAreRules) {
  const std::string deal = "k1 k2 k3 b9 ; b1 ; r1";
  Rummikub free = game_of(deal, {"meld=6"});
  Rummikub unable = game_of(deal, {"must-play"});
  Rummikub bound = game_of(deal, {"must-play", "meld=6"});
  EXPECT_EQ(play_all(free, "d"), "d");
  EXPECT_EQ(play_all(unable, "d"), "d");
  EXPECT_THROW(play_all(bound, "d"), IllegalMove);
  EXPECT_EQ(play_all(bound, "k1k2k3"), "k1k2k3");
}

}  // namespace
}  // namespace roundrobin::rummikub
