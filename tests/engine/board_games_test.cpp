#include <gmock/gmock.h>

#include "engine/connect4/board.hpp"
#include "engine/kalah/board.hpp"
#include "engine/othello/variants/variant.hpp"
#include "tests/support/lab.hpp"
#include "tests/support/plain_games.hpp"
#include "tests/support/reference.hpp"
#include "tournament/commands/perft.hpp"

namespace roundrobin {
namespace {

Options random_rules(const std::vector<Option>& declared, Random& random) {
  Options rules(declared);
  for (const Option& rule : declared) {
    std::vector<std::string> values = rule.choices ? rule.choices() : std::vector<std::string>();
    for (std::int64_t value = rule.least; !rule.choices && value <= rule.most;
         value += rule.name == "size" ? 2 : 1)
      values.push_back(std::to_string(value));
    rules.set(rule.name + '=' + values[random.below(values.size())]);
  }
  return rules;
}

template <Searchable Quick, std::constructible_from<Options> Plain>
void expect_same_game(const Options& rules, Random& random,
                      std::map<PositionKey, std::string>& keys) {
  Quick quick(rules);
  for (Plain slow(rules);;) {
    plain::Moves moves;
    for (const auto move : quick.moves()) moves.push_back(quick.move_text(move));
    ASSERT_EQ(std::tuple(quick.text(), quick.to_move(), moves, quick.scores()),
              std::tuple(slow.text(), slow.seat, slow.moves(), slow.scores()));
    if constexpr (requires { slow.evaluate(); }) {
      ASSERT_EQ(quick.evaluate(), slow.evaluate());
    }
    const std::string position = quick.text() + std::to_string(slow.seat);
    ASSERT_EQ(keys.emplace(quick.key(), position).first->second, position);
    if (moves.empty()) return;
    const std::size_t pick = random.below(moves.size());
    quick = quick.after(quick.moves()[pick]);
    slow.play(moves[pick]);
  }
}

template <Searchable Quick, std::constructible_from<Options> Plain>
void expect_same_games(int rule_sets, int games) {
  Random random(3);
  for (int set = 0; set < rule_sets; ++set) {
    const Options rules = set == 0 ? Options(Quick::rules()) : random_rules(Quick::rules(), random);
    if (rules.has("line") &&
        rules.integer("line") > std::max(rules.integer("columns"), rules.integer("rows")))
      continue;
    SCOPED_TRACE(rules.to_string());
    std::map<PositionKey, std::string> keys;
    for (int game = 0; game < games; ++game) expect_same_game<Quick, Plain>(rules, random, keys);
  }
}

TEST(Connect4, EqualsThePlainGameUnderAnyRules) {
  expect_same_games<connect4::Board, plain::Connect4>(100, 2);
}
TEST(Kalah, EqualsThePlainGameUnderAnyRules) {
  expect_same_games<kalah::Board, plain::Kalah>(80, 4);
}
TEST(OthelloVariants, EqualThePlainGameUnderAnyRules) {
  expect_same_games<othello::Variant, plain::Othello>(30, 2);
}

TEST(BoardGames, HeavyPerftMatchesTheReference) {
  for (const Row& row : reference("games_perft")) {
    EXPECT_EQ(perft(Lab(row.at("game"), row.at("rules")).config, row.at("position"),
                    std::stoi(row.at("depth"))),
              std::stoull(row.at("leaves")))
        << row.at("rules") << ' ' << row.at("position");
  }
}

TEST(BoardGames, HeavySolutionsMatchTheReference) {
  for (const Row& row : reference("games_solved")) {
    const Lab lab(row.at("game"), row.at("rules"));
    const Problem problem = lab.problem(row.at("position"));
    const Solution<std::string> found = problem.solve({});
    EXPECT_EQ(found.score, std::stoi(row.at("score"))) << row.at("position");
    const Problem next = lab.problem(row.at("position") + found.move);
    EXPECT_EQ(next.solve({}).score * (next.seat == problem.seat ? 1 : -1), found.score);
  }
}

/// With no table and no pruning.
template <Searchable State>
Score perfect_score(const State& state) {
  Score best = std::numeric_limits<Score>::min();
  for (const auto move : state.moves()) {
    const State child = state.after(move);
    best = std::max(best, perfect_score(child) * (child.to_move() == state.to_move() ? 1 : -1));
  }
  if (state.moves().size() > 0) return best;
  if constexpr (requires { state.margin(); }) return state.margin();
  return state.scores()[state.to_move()] - state.scores()[1 - state.to_move()];
}

template <Searchable State>
void expect_solved(const std::vector<std::string>& rule_sets, int remaining) {
  Random random(5);
  for (const std::string& rules : rule_sets) {
    const Lab lab(std::string(State::kName), rules);
    for (int solved = 0; solved < 8;) {
      State state(lab.config.rules);
      std::string moves;
      while (state.remaining() > remaining && state.moves().size() > 0) {
        const auto move = state.moves()[random.below(state.moves().size())];
        moves += state.move_text(move);
        state = state.after(move);
      }
      if (state.moves().size() == 0) continue;
      ASSERT_EQ(lab.problem(moves).solve({.table = 1}).score, perfect_score(state))
          << rules << ' ' << moves;
      ++solved;
    }
  }
}

TEST(BoardGames, SolversEqualAFullSearch) {
  expect_solved<connect4::Board>({"columns=5,rows=4", "columns=4,rows=5", "columns=6,rows=5",
                                  "columns=4,rows=4,line=3", "columns=9,rows=7,line=6"},
                                 9);
  expect_solved<kalah::Board>({"-", "pits=3,seeds=2,capture=always", "pits=9,seeds=1"}, 7);
  expect_solved<othello::Variant>({"size=4", "size=6,stuck=end", "size=6,goal=fewest"}, 6);
}

TEST(BoardGames, SmallOthelloIsWonByWhite) {
  // The published result is 11 discs to 3, and the two empty squares go to the winner.
  EXPECT_EQ(Lab("othello", "size=4").problem("-").solve({}).score, -10);
}

TEST(BoardGames, ReadPositionsAsPeopleWriteThem) {
  const Lab connect4("connect4", "-");
  for (const char* line : {"4453", " 4 4 5 3", "4,4,5,3,", "44 53", "445 3"})
    EXPECT_EQ(connect4.problem(line).position, "4453") << line;
  for (const char* line : {"448", "44x3", "4444444", "440", "4453 -2"})
    EXPECT_THROW(std::ignore = connect4.problem(line), InputError) << line;

  const Lab large("othello", "size=12");
  const std::string position =
      large.problem("f5e7g8g5e8e5d7g9h9i9h7d9e4e3d4e6h5c3f8h6d3c8c10").position;
  EXPECT_EQ(large.problem("F5 e7, g8 g5e8e5d7g9h9i9h7d9e4e3d4e6h5c3f8h6d3c8 C10;Name").position,
            position);
  EXPECT_EQ(large.problem(position).position, position);
  EXPECT_THROW(std::ignore = Lab("othello", "size=6").problem(position), InputError);
}

TEST(OthelloVariants, APositionThatWasSetUpMayLeaveOnlyAPass) {
  Lab lab("othello", "size=4");
  const std::string position = "OX-------------- X";
  EXPECT_EQ(lab.problem(position).prospect, Prospect::Pass);
  EXPECT_EQ(lab.problem(position).solve({}).score, -16);
  EXPECT_EQ(perft(lab.config, position, 2), 1);
  const Analysis found = lab.ask("mtdf", lab.add(position));
  EXPECT_EQ(std::pair(found.move, found.value),
            std::pair(std::optional<std::string>("pass"), std::optional(-1'000'000)));
  EXPECT_EQ(Lab("othello", "size=4,stuck=end").problem(position).prospect, Prospect::Over);
}

}  // namespace
}  // namespace roundrobin
