#include <gmock/gmock.h>

#include "engine/othello/othello.hpp"
#include "strategies/othello/variants/evaluations.hpp"
#include "tests/support/lab.hpp"
#include "tests/support/plain_games.hpp"
#include "tournament/text/number_grid.hpp"

namespace roundrobin::othello {
namespace {

/// Square by square, for the side to move.
class PlainFeatures : public plain::Othello {
 public:
  using plain::Othello::Othello;

  [[nodiscard]] std::map<std::string, Score> leads() const {
    plain::Othello passed = *this;
    passed.seat = 1 - seat;
    std::map<std::string, Score> lead = {
        {"mobility",
         static_cast<Score>(moves().size()) - static_cast<Score>(passed.moves().size())}};
    const std::string stable = stable_marks();
    const auto is_edge = [&](int line, int inset) {
      return line == inset || line == width - 1 - inset;
    };
    for (int cell = 0; cell < width * width; ++cell) {
      const int x = cell % width;
      const int y = cell / width;
      const Score sign = Score{at(x, y) == own()} - Score{at(x, y) == other()};
      const auto is_open = [&](auto way) { return at(x + way.first, y + way.second) == '-'; };
      lead["discs"] += sign;
      lead["frontier"] += sign * Score{std::ranges::any_of(plain::kWays, is_open)};
      lead["corners"] += sign * Score{is_edge(x, 0) && is_edge(y, 0)};
      lead["x-squares"] += sign * Score{is_edge(x, 1) && is_edge(y, 1) &&
                                        at(x == 1 ? 0 : width - 1, y == 1 ? 0 : width - 1) == '-'};
      lead["stable"] += sign * Score{stable[index(x, y)] != '-'};
    }
    return lead;
  }

  /// The discs that count as stable, and `-` elsewhere.
  [[nodiscard]] std::string stable_marks() const {
    plain::Cells stable{width, height};
    for (std::string before; std::exchange(before, stable.marks) != stable.marks;) {
      for (int cell = 0; cell < width * width; ++cell) {
        const int x = cell % width;
        const int y = cell / width;
        const auto is_safe = [&](auto way) {
          const auto [right, down] = way;
          const std::string beside = {stable.at(x + right, y + down),
                                      stable.at(x - right, y - down)};
          bool is_full = true;
          for (int n = -width; n < width; ++n)
            is_full &= at(x + (n * right), y + (n * down)) != '-';
          return is_full || beside.find_first_of(std::string{'#', at(x, y)}) != std::string::npos;
        };
        if (std::ranges::all_of(std::span(plain::kWays).first(4), is_safe))
          stable.marks[index(x, y)] = at(x, y);
      }
    }
    return stable.marks;
  }
};

Options only_feature(const std::string& feature) {
  Spec spec("othello",
            "minimax:eval=mix,discs=0,mobility=0,frontier=0,corners=0,x-squares=0,stable=0");
  spec.set(feature + "=1");
  return spec.options();
}

TEST(Mix, CountsEachFeatureAsAPlainProgramDoesAndNoStableDiscIsEverTurned) {
  Random random(2);
  for (const char* size : {"size=4", "size=8", "size=10"}) {
    Options rules(Variant::rules());
    rules.set(size);
    Variant quick(rules);
    for (PlainFeatures slow(rules); quick.moves().size() > 0;) {
      for (const auto& [feature, lead] : slow.leads()) {
        ASSERT_EQ(textbook::Evaluations<Variant>::make(only_feature(feature))(quick), lead)
            << feature << ' ' << quick.setup_text();
        if (slow.width != 8) continue;
        ASSERT_EQ(textbook::Evaluations<Position>::make(only_feature(feature))(
                      Othello::read_view({}, quick.setup_text()).position),
                  lead);
      }
      const std::string stable = slow.stable_marks();
      const auto move = quick.moves()[random.below(quick.moves().size())];
      slow.play(Variant::move_text(move));
      quick = quick.after(move);
      for (std::size_t square = 0; square < stable.size(); ++square)
        ASSERT_TRUE(stable[square] == '-' || stable[square] == slow.marks[square]);
    }
  }
}

TEST(RealWeights, BecomeWholeWithAsManyDecimalsAsFit) {
  const auto whole = [](std::vector<double> weights, double most) {
    return whole_weights(weights, most);
  };
  EXPECT_THAT(whole({120, -20, 0}, 1000), testing::ElementsAre(120, -20, 0));
  EXPECT_THAT(whole({0.07, 1.5}, 100), testing::ElementsAre(7, 150));
  EXPECT_THAT(whole({1e-12, 3e-12}, 1e-10), testing::ElementsAre(1, 3));
  EXPECT_THAT(whole({1.0 / 3, 2}, 300), testing::ElementsAre(333, 2000));
  EXPECT_THAT(whole({5e6, 100}, 2e7), testing::ElementsAre(50'000, 1));
  EXPECT_THAT(whole({0, 0}, 0), testing::ElementsAre(0, 0));
}

TEST(OthelloVariants, HaveTheStandardEvaluationsOnTheStandardBoard) {
  Lab standard("othello", "-");
  Lab fewest("othello", "goal=fewest");
  standard.sample(20);
  for (std::size_t index = 0; index < 20; ++index) {
    Variant board(fewest.config.rules);
    const std::string position = standard.positions->text(index);
    std::string_view rest = position;
    ASSERT_TRUE(board.take_setup(rest));
    for (const std::string eval : {"discs", "weighted", "modified", "mobility"}) {
      // Under this convention, depth 1 is the best of the children's own evaluations.
      const Spec spec = standard.spec("minimax:depth=1,convention=paip,eval=" + eval);
      const Analysis found = standard.positions->analyst(spec, {})(index, Random(1));
      for (const auto move : board.moves()) {
        if (Variant::move_text(move) != found.move) continue;
        Variant next = board.after(move);
        if (next.to_move() == board.to_move()) next = next.passed();
        EXPECT_EQ(textbook::Evaluations<Variant>::make(spec.options())(next) *
                      (eval == "mobility" ? -1 : 1),
                  found.value);
      }
    }
  }
}

TEST(NumberGrid, ReadsTablesAsPeopleSaveThem) {
  const std::vector<std::vector<double>> expected = {{120, -1.5}, {3, 4}};
  for (const char* text :
       {"120 -1.5\n3 4", "120,-1.5\r\n3,4\r\n", "\xef\xbb\xbfsep=;\n120;-1,5\n3;4\n",
        "120\t-1,5\n3\t4", "# mine\n+120, −1.5,  # top\n\n3, 4,\n",
        "W = [[120,-1.5],\n     [3, 4]]\n", "int w[2][2] = {\n {120, -1.5}, // top\n {3, 4}\n};",
        "120,\"-1,5\"\n\"3\",\"4\"", "My weights, week 3\n,a,b\n1,120,-1.5\n2,3,4\n,,\n",
        "120 ,-1.5\n  3 ,   4", "120,-1.5\n  3,4  \n", "| 120 | -1.5 |\n| 3 | 4 |",
        "[[120, -1.5], [3, 4]]", "'#(120 –1.5\n 3 4)", "120;-1,5000\n3;4",
        "array([[120. , -1.5], /* top */\n [3., 4.]], dtype=float32)", ",0,1\n0,120,-1.5\n1,3,4\n"})
    EXPECT_EQ(read_number_grid(TextFile("file", text)), expected) << text;
  for (const char* text : {"", "only words", "1 2\n3 four", "1 2\n3 4x", "1.5f 2f\n3 4",
                           "\"1,200\",5\n3,4", "1,200\t5\n3\t4", "1.200;5\n3;4", "120,(20)\n3,4",
                           "1,,2\n3,,4", "1 2\n3 nan", "d,c,b,a\n1,2,3,4"})
    EXPECT_THROW(read_number_grid(TextFile("file", text)), InputError) << text;
}

}  // namespace
}  // namespace roundrobin::othello
