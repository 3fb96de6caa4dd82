#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class PublicReport : public WithPrograms {
 protected:
  void SetUp() override {
    WithPrograms::SetUp();
    write("zq_adaline.sh", "echo zq_adaline_says >&2\nexec roundrobin serve wdiff1\n");
    write("zq_benedict.sh", "read -r _\necho zq_benedict_says >&2\necho zq_reply\n");
    write("class.csv",
          "name,command,alias\nZq Adaline,sh zq_adaline.sh,\nZq Benedict,sh "
          "zq_benedict.sh,Heron\nZq Chen,./zq_missing,\n");
    ok("run random zq_mine=easy --roster class.csv --games 4 --seed 987654 --log-programs --out "
       "out");
  }

  std::string all_in(const std::string& folder) { return shell("cat " + folder + "/*").out; }
  std::string alias_of(const std::string& name, const std::string& folder = "out") {
    return lines_of(shell(fmt::format("sed -n 's/^{},//p' {}/aliases.csv", name, folder)).out)
        .at(0);
  }
};

TEST_F(PublicReport, HasNoNameCommandPathOrOutput) {
  ok("report out --accuracy 6");
  ASSERT_THAT(all_in("out/report"), HasSubstr("zq_benedict_says"));
  ok("report out --public --accuracy 6");
  const std::string files = all_in("out/report");
  for (const std::string secret : {"zq_", "Zq ", "class.csv", "987654", "cmd=", "/tmp"})
    EXPECT_EQ(files.find(secret), std::string::npos) << secret;
  EXPECT_THAT(files, HasSubstr("Heron"));
  EXPECT_THAT(files, HasSubstr(alias_of("Zq Chen")));
  EXPECT_THAT(read("out/report/standings.csv"), HasSubstr(",random,"));

  // The figures are those of the run.
  const JsonValue adaline = summary("out")["players"][2];
  EXPECT_THAT(read("out/report/standings.csv"),
              HasSubstr(fmt::format(",{},0,{}", alias_of("Zq Adaline"), adaline["elo"].dump())));
  // And the first game is of the first two aliases, not of the first two on the roster.
  EXPECT_THAT(read("out/report/index.html"), HasSubstr(R"({"id":0,"opening":8,"seats":[[0,)"));
  EXPECT_THAT(read("out/report/index.html"), HasSubstr(R"("players":["Heron","player-)"));
}

TEST_F(PublicReport, KeepsItsAliasesInLaterReportsAndRuns) {
  ok("report out --public");
  const std::string page = read("out/report/index.html");
  EXPECT_EQ(std::filesystem::status(path("out/aliases.csv")).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  ok("report out --public --out site");
  ok("report out --public --out site");
  EXPECT_EQ(read("site/index.html"), page);
  ok("run late=hard random --roster class.csv --games 4 --reuse out --out later");
  ok("report later --public");
  EXPECT_EQ(alias_of("Zq Adaline", "later"), alias_of("Zq Adaline"));
  expect_refusal("report out --public --out kits", {"not empty"});
}

TEST_F(PublicReport, ForOnePlayerHasItsOwnOutputAndNobodyElses) {
  ok("report out --player 'zq benedict' --out view");
  const std::string files = all_in("view");
  EXPECT_THAT(files, HasSubstr("Zq Benedict won 0, drew 0 and lost 12 of its 12 games."));
  EXPECT_THAT(files, HasSubstr(R"(<pre tabindex="0">zq_benedict_says)"));
  EXPECT_THAT(files, HasSubstr("all 12 games of Zq Benedict"));
  for (const std::string secret : {"adaline", "Adaline", "Chen", "zq_missing", "987654"})
    EXPECT_EQ(files.find(secret), std::string::npos) << secret;
  ok("report out --player 'Zq Benedict' --public --out view");
  EXPECT_EQ(all_in("view").find("enedict"), std::string::npos);
  expect_refusal("report out --player 'Zq Chen'", {"could not start"});
}

TEST_F(PublicReport, RefusesAnAliasThatTwoShare) {
  edit("class.csv", "zq_adaline.sh,", "zq_adaline.sh,Heron");
  expect_refusal("run --roster class.csv", {"the same alias"});
}

TEST_F(PublicReport, WarnsOfOtherFilesBesideIt) {
  ok("report out");
  EXPECT_THAT(ok("report out --public").err, testing::Not(HasSubstr("no part")));
  write("out/report/report.pdf", "");
  EXPECT_THAT(ok("report out --public").err, HasSubstr("report.pdf' is no part of this report"));
}

TEST_F(PublicReport, HasABracketThatDoesNotShowTheSeeding) {
  // The two lists give the same pairings, in other places of the bracket.
  const auto stages_for = [&](const std::string& field, const std::string& out) {
    ok(fmt::format("run {} --schedule knockout --games 6 --out {}", field, out));
    write(out + "/aliases.csv", "name,alias\na,W\nb,X\nc,Y\nd,Z\n");
    ok("report --public " + out);
    return read(out + "/report/stages.csv");
  };
  const std::string stages = stages_for("a=random b=wdiff1 c=expert:depth=4 d=wdiff3", "one");
  EXPECT_EQ(stages_for("c=expert:depth=4 d=wdiff3 a=random b=wdiff1", "other"), stages);
  EXPECT_THAT(stages, testing::ContainsRegex("1,W,Z,[^\n]*,Z,\n1,X,Y,[^\n]*,Y,\n2,Z,Y,"));
}

}  // namespace
}  // namespace roundrobin
