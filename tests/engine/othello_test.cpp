#include <array>
#include <cstdlib>
#include <set>

#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/notation.hpp"
#include "tests/support/othello_positions.hpp"
#include "tests/support/reference.hpp"

namespace roundrobin::othello {
namespace {

/// The rules on a plain array, with nothing in common with the bitboards.
class ArrayBoard {
 public:
  explicit ArrayBoard(Position position) {
    for (const Square square : Squares(position.own))
      cells_.at(static_cast<std::size_t>(square)) = 1;
    for (const Square square : Squares(position.other))
      cells_.at(static_cast<std::size_t>(square)) = -1;
  }

  [[nodiscard]] Bitboard flips(Square move) const {
    Bitboard turned = 0;
    for (int down = -1; down <= 1; ++down) {
      for (int right = -1; right <= 1; ++right) {
        int rank = (static_cast<int>(move) / 8) + down;
        int file = (static_cast<int>(move) % 8) + right;
        Bitboard line = 0;
        for (; at(rank, file) == -1; rank += down, file += right)
          line |= Bitboard{1} << ((8 * rank) + file);
        if (at(rank, file) == 1) turned |= line;
      }
    }
    return turned;
  }

 private:
  [[nodiscard]] int at(int rank, int file) const {
    const int index = (8 * rank) + file;
    return rank < 0 || rank > 7 || file < 0 || file > 7
               ? 0
               : cells_.at(static_cast<std::size_t>(index));
  }

  std::array<int, kSquares> cells_{};
};

using OthelloKernels = OnEachPath;
INSTANTIATE_TEST_SUITE_P(Path, OthelloKernels, testing::ValuesIn(usable_code_paths()), path_suffix);

TEST_P(OthelloKernels, AgreeWithAnArrayBoard) {
  for (const View& view : sample_views(5000, Random(1))) {
    const ArrayBoard board(view.position);
    Bitboard legal = 0;
    for (const Square square : Squares(~(view.position.own | view.position.other))) {
      ASSERT_EQ(view.position.flips(square), board.flips(square))
          << position_text(view) << ' ' << to_text(square);
      if (board.flips(square) != 0) legal |= bit(square);
    }
    ASSERT_EQ(view.position.legal_moves(), legal) << position_text(view);
  }
}

TEST_P(OthelloKernels, PerftMatchesEdax) {
  // The four deepest counts from the start take a quarter of an hour over the three paths.
  const std::uint64_t most =
      std::getenv("ROUNDROBIN_DEEP_PERFT") != nullptr ? ~std::uint64_t{0} : 100'000'000;
  for (const Row& row : reference("perft")) {
    const std::uint64_t leaves = std::stoull(row.at("leaves"));
    if (leaves > most) continue;
    const Position position = Othello::read_view({}, row.at("position")).position;
    EXPECT_EQ(kernels().perft(position, std::stoi(row.at("depth"))), leaves) << row.at("position");
  }
}

TEST_P(OthelloKernels, PerftInLanesCountsWhatOneMoveAtATimeDoes) {
  // Depth 3 is all in lanes, and depth 2 has none.
  for (const View& view : sample_views(1000, Random(2))) {
    std::uint64_t leaves = 0;
    for (const Square move : view.moves()) leaves += kernels().perft(view.position.after(move), 2);
    ASSERT_EQ(kernels().perft(view.position, 3), leaves) << position_text(view);
  }
}

TEST(Othello, PositionsSurviveTheirText) {
  for (const View& view : sample_views(500, Random(2))) {
    const View read = Othello::read_view({}, position_text(view));
    EXPECT_EQ(read.position, view.position);
    EXPECT_EQ(read.side, view.side);
  }
}

TEST(Othello, ReadsTranscriptsAsPeopleWriteThem) {
  for (const char* text : {"f5d6c3", "F5 D6 C3", "56 64 33", "f5,d6,c3,", "f5-d6-c3;"}) {
    EXPECT_EQ(Othello::read_opening(text).moves, "f5d6c3") << text;
  }
}

TEST(Othello, PassesByItselfWhetherOrNotThePassIsWritten) {
  const std::string until_pass = "d3c3b3b2f5a3a1c1";
  EXPECT_EQ(Othello::read_view({}, until_pass).side, Side::White);
  for (const char* pass : {"", "pass", " PA ", "--"}) {
    EXPECT_EQ(Othello::read_opening(until_pass + pass + "e3").moves, until_pass + "e3");
  }
}

TEST(Othello, RefusesBadLines) {
  const std::string board = board_text({});
  for (const std::string& text :
       {std::string("f5f5"), std::string("f5z9"), board, board + " Z", board.substr(1) + " X",
        board + "- X", std::string(64, 'X') + " X"}) {
    EXPECT_THROW(Othello::read_opening(text), InputError) << text;
  }
}

std::size_t distinct_positions(const std::vector<Opening>& openings) {
  std::set<Position> positions;
  for (const Opening& opening : openings)
    positions.insert(Othello::read_view({}, opening.moves).position.canonical());
  return positions.size();
}

TEST(Othello, RandomOpeningsRunOutExactlyWhenAllAreUsed) {
  for (const auto& [plies, existing] :
       {std::pair(1, 1U), std::pair(2, 3U), std::pair(4, 60U), std::pair(8, 67'245U)}) {
    const std::vector<Opening> openings = Othello::random_openings(plies, 100'000, Random(3));
    EXPECT_EQ(openings.size(), existing);
    EXPECT_EQ(distinct_positions(openings), existing);
  }
}

TEST(Othello, MoreOpeningsExtendFewer) {
  const std::vector<Opening> all = Othello::random_openings(5, 1000, Random(4));
  for (const std::size_t count : {10U, 300U, 321U}) {
    const std::vector<Opening> some = Othello::random_openings(5, count, Random(4));
    ASSERT_EQ(some.size(), count);
    for (std::size_t i = 0; i < count; ++i) ASSERT_EQ(some[i].moves, all[i].moves);
  }
}

}  // namespace
}  // namespace roundrobin::othello
