#include "tournament/store/replay.hpp"

#include <gmock/gmock.h>

#include "tournament/register_game.hpp"
#include "tournament/store/line_reader.hpp"
#include "tournament/store/line_writer.hpp"

namespace roundrobin {
namespace {

/// Over before it begins.
struct TwoLines {
  using Move = int;
  static constexpr std::string_view kName = "two-lines";
  static constexpr std::string_view kHelp = "a game whose text has control characters";

  [[nodiscard]] static std::vector<Move> moves() { return {}; }
  [[nodiscard]] static TwoLines after(Move /*move*/) { return {}; }
  [[nodiscard]] static Seat to_move() { return 0; }
  [[nodiscard]] static TwoScores scores() { return {}; }
  [[nodiscard]] static std::string text() { return "a\tb\nc\td"; }
};

TEST(Replay, AcceptsAFinalPositionAsTheLogSpellsIt) {
  const detail::GameTypeOf<BoardGame<TwoLines>> game({}, {});
  Manifest manifest;
  manifest.game = &game;
  manifest.players = {{.name = "a"}, {.name = "b"}};
  Record played;
  game.replay({}, {}, {.fixture = {.players = {0, 1}}}, played);
  std::string line;
  LineWriter(manifest).write(played, line);
  Record stored;
  LineReader(manifest).read(line, stored);
  EXPECT_NO_THROW(check_replay(manifest, {}, stored, played));
  stored.final += 'e';
  EXPECT_THROW(check_replay(manifest, {}, stored, played), InputError);
}

}  // namespace
}  // namespace roundrobin
