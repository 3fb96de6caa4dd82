// Othello engines as players, and our players as engines.

#include "engine/core/text.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using Engines = WithPrograms;

TEST_F(Engines, RhinoPlaysFiftyGamesWithPasses) {
  if (lacks("command -v gtp-rhino")) GTEST_SKIP() << "GRhino is not installed";
  ok("run 'gtp:cmd=gtp-rhino -l 1' random --games 50 --out out");
  int with_passes = 0;
  for (const JsonValue& game : games("out")) {
    EXPECT_EQ(game["end"], "normal") << game["forfeits"];
    with_passes += std::abs(game["turns"][0].get<int>() - game["turns"][1].get<int>()) > 1 ? 1 : 0;
  }
  EXPECT_GT(with_passes, 0);
  EXPECT_TRUE(summary("out")["players"][0]["boards"].is_null());
}

TEST_F(Engines, AServedPlayerPlaysAsItDoesInside) {
  ok("run wdiff1 random --games 60 --out base");
  for (const std::string protocol : {"bot", "gtp", "nboard"}) {
    ok(fmt::format(
        "check base --exact --with 'wdiff1={0}:cmd=roundrobin serve wdiff1 --protocol {0}'",
        protocol));
  }
  ok("run --game rummikub --rule seats=3,must-play,meld=20 smart random greedy --games 3 --out "
     "tiles");
  ok("check tiles --exact --with 'smart=bot:cmd=roundrobin serve smart'");
  write("set-up", "---------------------------OOO-----XX-------X------------------- X\n");
  const std::string rest = " random --openings set-up --games 2 --no-save";
  EXPECT_EQ(ok("run --format json 'nboard:cmd=roundrobin serve hard --protocol nboard'" + rest)
                .json()["players"][0]["forfeits"],
            0);
  expect_refusal("run gtp:cmd=gtp-rhino" + rest, {"set-up position"});
}

TEST_F(Engines, AGtpEngineThatNeedsItsPassesIsToldThem) {
  write("strict.sh", R"(coproc roundrobin serve wdiff1 --protocol gtp
while read -r verb side move; do
  if [[ $verb == play || $verb == genmove ]] && [[ $side == "$last" ]]; then printf '? out of turn\n\n'; continue; fi
  last=$side
  echo "$verb $side $move" >&"${COPROC[1]}"; read -r reply <&"${COPROC[0]}"; read -r <&"${COPROC[0]}"; printf '%s\r\n\r\n' "${reply^^}"
done)");
  ok("run wdiff1 random --games 30 --out base");
  ok("check base --exact --with 'wdiff1=gtp:cmd=bash strict.sh'");
}

TEST_F(Engines, ServeAnswersAsAGuiExpects) {
  EXPECT_EQ(
      shell(
          R"(printf '1 name\nplay B F5\nplay w a1\ngenmove white\nundo\nfinal_score\nfly\nquit\nname\n' | roundrobin serve hard --protocol gtp)")
          .out,
      "=1 roundrobin\n\n= \n\n? illegal move\n\n= f4\n\n= \n\n= B+3\n\n? unknown command\n\n= "
      "\n\n");
  EXPECT_EQ(
      shell(
          R"(printf 'nboard 2\nmove F5/1/2\nping 4\ngo\n' | roundrobin serve hard --protocol nboard)")
          .out,
      "set myname roundrobin\npong 4\n=== f4\n");
  EXPECT_EQ(shell("echo '{}' | roundrobin serve hard").exit, 2);
  expect_refusal("serve hrad", {"did you mean 'hard'?"});
}

TEST_F(Engines, AreToldTheirTimeButNotTheUsualGuardAgainstHanging) {
  write("gtp.sh", R"(roundrobin serve hard --protocol gtp | sed -u "s/roundrobin/$1/")");
  const auto told = [&](const std::string& spec, const std::string& limits) {
    shell("rm -rf out");
    ok(fmt::format("run 'e={}' random --games 2 --log-programs --out out {}", spec, limits));
    return shell("cat out/logs/*/*").out;
  };
  EXPECT_THAT(told("gtp:cmd=sh gtp.sh any", "--clock 600.9+0"),
              testing::AllOf(HasSubstr("> time_settings 600 0 0\n"),
                             testing::ContainsRegex("> time_left white (600|59.) 0\n")));
  EXPECT_THAT(
      told("gtp:cmd=sh gtp.sh any", "--move-time 30"),
      testing::AllOf(HasSubstr("> time_settings 0 30 1\n"), HasSubstr("left black 30 1\n")));
  EXPECT_THAT(told("gtp:cmd=sh gtp.sh Edax", "--move-time 30"),
              testing::AllOf(HasSubstr("> time_settings 30 30 1\n"), Not(HasSubstr("time_left"))));
  EXPECT_THAT(told("gtp:cmd=sh gtp.sh roundrobin", "--move-time 2.5"),
              HasSubstr("black 2.500 1\n"));
  EXPECT_THAT(told("gtp:cmd=sh gtp.sh any", "--clock 6000+0 --move-time 20"),
              HasSubstr("left black 20 1\n"));
  EXPECT_THAT(told("gtp:cmd=sh gtp.sh any", ""), Not(HasSubstr("> time_")));
  EXPECT_THAT(ok("run 'gtp:cmd=sh gtp.sh any' random --move-time 0.9 --dry-run").err,
              HasSubstr("under a second"));
  const std::string nboard = "nboard:cmd=roundrobin serve hard --protocol nboard";
  EXPECT_THAT(told(nboard, "--clock 89.5+0"), HasSubstr("CO[seconds left: 89.500]TI[1:29]"));
  EXPECT_THAT(told(nboard, ""), HasSubstr("TI[0:00]"));
}

/// Without a clock, `expert:depth=60` would think for years, so an answer shows that it kept to
/// one.
class Served : public Program {
 protected:
  std::string dialogue(const std::string& arguments, const std::string& commands) {
    write("commands", commands);
    const Ran ran = shell("timeout 300 roundrobin serve " + arguments + " <commands");
    EXPECT_EQ(ran.exit, 0) << commands;
    return ran.out;
  }

  /// The last answer.
  std::string gtp(const std::string& commands, const std::string& player = "hard") {
    const std::string all = "\n\n" + dialogue(player + " --protocol gtp", commands + '\n');
    return std::string(trim(all.substr(all.rfind("\n\n", all.size() - 3))));
  }

  std::vector<std::string> nboard(const std::string& player, const std::string& commands) {
    return lines_of(dialogue(player + " --protocol nboard", commands + '\n'));
  }

  static std::string set_game(const std::string& properties) {
    return "set game (;GM[Othello]" + properties + ";)\n";
  }

  /// After these, Black must pass.
  const std::string until_pass_ =
      "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n";
};

TEST_F(Served, OverGtpNamesItsGameAndRules) {
  EXPECT_THAT(gtp("list_commands"), testing::AllOf(HasSubstr("\nlist_games\n"),
                                                   HasSubstr("\ngogui-rules_legal_moves\n")));
  EXPECT_EQ(gtp("list_games"), "= Othello");
  EXPECT_EQ(gtp("gogui-rules_game_id"), "= Othello");
  EXPECT_EQ(gtp("gogui-rules_legal_moves"), "= D3 C4 F5 E6");
  EXPECT_EQ(lines_of(gtp("play b e6\ngogui-rules_board"))[2], ". . . . X . . .") << "row 6";
  EXPECT_EQ(gtp(until_pass_ + "gogui-rules_side_to_move"), "= black");
  EXPECT_EQ(gtp(until_pass_ + "gogui-rules_legal_moves"), "= pass");
  const std::string wipeout =
      "play b e6\nplay w f4\nplay b e3\nplay w f6\nplay b g5\nplay w d6\nplay b e7\nplay w "
      "f5\nplay b c5\n";
  EXPECT_EQ(gtp(wipeout + "gogui-rules_legal_moves"), "=");
  EXPECT_EQ(gtp(wipeout + "gogui-rules_final_result"),
            "= Black wins. Black has 13 discs, and White 0.");
  for (const std::string bad :
       {"play x d3", "play b z9", "komi much", "time_settings 1", "boardsize"})
    EXPECT_EQ(gtp("7 " + bad), "?7 syntax error") << bad;
}

TEST_F(Served, OverGtpTakesBackAPassAsAMoveOfItsOwn) {
  const std::string board = gtp(until_pass_ + "showboard");
  for (const std::string pass : {"play b pass", "genmove b", "genmove w"})
    EXPECT_EQ(gtp(fmt::format("{}{}\nundo\nshowboard", until_pass_, pass)), board) << pass;
  EXPECT_EQ(gtp("play b pass"), "? illegal move");
  EXPECT_EQ(gtp("play b d3\nundo\nundo"), "? cannot undo");
}

TEST_F(Served, OverGtpKeepsAClockForEachSide) {
  for (const std::string time :
       {"time_settings 1 0 0", "time_settings 0 1 10", "time_settings 99999 0 0\ntime_left b 0 0",
        "time_left b 1 0\ntime_left w 99999 0",
        "time_settings 0 99999 1\ntime_left b 99999 999999"})
    EXPECT_THAT(gtp(time + "\ngenmove b", "expert:depth=60"),
                testing::MatchesRegex("= [c-f][3-6]"));
  // White's empty clock does not cut Black's search short.
  const std::string play = "play b f5\nplay w d6\nplay b c3\nplay w d3\nplay b c4\nplay w f4\n";
  EXPECT_EQ(gtp(play + "time_left b 99999 0\ntime_left w 0 0\ngenmove b", "expert:depth=6"),
            gtp(play + "time_settings 0 1 0\ngenmove b", "expert:depth=6"));
}

TEST_F(Served, OverNBoardHintsAreItsValuesAtTheDepthThatItIsTold) {
  const auto analysis = [&](const std::string& player, const std::string& position) {
    write("position", position);
    return ok("analyze --positions position " + player).json();
  };
  const std::string game = set_game("B[f5]W[d6]B[c3]");
  const JsonValue deep = analysis("expert:depth=6", "f5d6c3");
  const std::vector<std::string> hints = nboard("expert", game + "set depth 6\nhint 2");
  ASSERT_EQ(hints.size(), 3);
  EXPECT_EQ(hints[0], fmt::format("search {} {:.2f} 0 6", deep["move"].get<std::string>(),
                                  deep["value"].get<double>() / 8));
  const std::string second = hints[1].substr(7, 2);
  EXPECT_EQ(hints[1],
            fmt::format("search {} {:.2f} 0 6", second,
                        analysis("expert:depth=5", "f5d6c3" + second)["value"].get<double>() / -8));
  EXPECT_EQ(nboard("easy", set_game("") + "hint 2")[1].substr(9), " 3.00 0 1");
  EXPECT_THAT(nboard("diff3", game + "set depth 9\nhint 1")[0], testing::EndsWith(" 0 3"));
  EXPECT_THAT(nboard("diff3", game + "set depth 2\nhint 1")[0], testing::EndsWith(" 0 2"));
  EXPECT_THAT(nboard("hard", set_game("B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]") + "hint 1"),
              testing::Contains("search c5 64.00 0 100%"));
}

TEST_F(Served, OverNBoardKeepsToWhatIsLeftOfItsClock) {
  for (const std::string& commands :
       {set_game("TI[0:01]"), set_game("CO[seconds left: 0.1]TI[99:00:00]"),
        set_game("TB[0:01]TW[99:00:00]"), set_game("TI[27:46:40]B[f5//99999]W[d6]"),
        set_game("TI[27:46:40]") + "move f5/0/99999\nmove d6\n"})
    EXPECT_THAT(nboard("expert", "set depth 60\n" + commands + "go")[0],
                testing::StartsWith("=== "));
}

}  // namespace
}  // namespace roundrobin
