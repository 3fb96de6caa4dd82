// `history`, and the examples for a user's own repository.

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using testing::AllOf;
using testing::ElementsAre;

/// Its folder is a repository, whose build writes the bot.
class History : public WithPrograms {
 protected:
  void SetUp() override {
    WithPrograms::SetUp();
    write(".gitignore", "/bot\n");
    git("init -q");
  }

  std::string git(const std::string& arguments) {
    const Ran ran =
        shell("git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false " +
              arguments);
    EXPECT_EQ(ran.exit, 0) << ran.err;
    return ran.out;
  }

  void commit(const std::string& subject, const std::string& build) {
    write("build.sh", fmt::format("# {}\n{}\n", subject, build));
    git("add -A");
    git(fmt::format("commit -qm '{}'", subject));
  }

  static std::string bot_with(const std::string& dials) {
    return fmt::format(R"(echo 'import sys; sys.argv += "{}".split()' | cat - dial_bot.py >bot)",
                       dials);
  }

  Ran history(const std::string& more) {
    return ok(
        "history --build 'sh build.sh' --player 'bot:cmd=python3 -S bot' --games 100 --format "
        "json " +
        more);
  }

  static std::vector<JsonValue> column(const JsonValue& rows, const std::string& key) {
    std::vector<JsonValue> values;
    for (const JsonValue& row : rows) values.push_back(row[key]);
    return values;
  }
};

TEST_F(History, NamesEachStepOfTenCommitsAndLeavesTheWorkingTreeAlone) {
  commit("Begin", bot_with("100 1"));
  commit("Refactor", bot_with("100.0 1"));
  commit("Gain", bot_with("30 1"));
  commit("Document", bot_with("30 1"));
  commit("Break the build", "echo 'error: no such thing'; exit 1");
  commit("Fix the build", bot_with("30 1"));
  commit("Regress", bot_with("100 1"));
  commit("Revert", bot_with("30 1"));
  commit("Change a little", bot_with("31 1"));
  commit("Slow down <b>", bot_with("31 20000"));
  write("staged", "one");
  git("add staged");
  write("dial_bot.py", "half an edit");
  write("untracked", "two");
  const auto state = [&] {
    return git("status --porcelain --ignored") + git("diff HEAD") + git("show-ref --head") +
           git("worktree list") + git("reflog");
  };
  const std::string before = state();

  const JsonValue commits = history("HEAD --against random").json()["commits"];
  EXPECT_EQ(state(), before);
  EXPECT_EQ(JsonValue(column(commits, "commit")), lines_of(git("rev-list --reverse HEAD")));
  EXPECT_THAT(column(commits, "status"),
              ElementsAre("first", "identical", "stronger", "identical", "broken", "identical",
                          "weaker", "stronger", "changed", "identical"));
  EXPECT_EQ(commits[9]["speed"], "slower");
  EXPECT_EQ(commits[9]["boards_a_move"], 20000);
  EXPECT_EQ(commits[4]["elo"], nullptr);
  EXPECT_THAT(commits[4]["cause"], HasSubstr("error: no such thing"));
  EXPECT_LT(commits[1]["elo"], commits[2]["elo_low"]);
  EXPECT_LT(commits[2]["elo"], commits[2]["elo_high"]);

  const std::string report = ".git/roundrobin/report/";
  EXPECT_THAT(read(report + "index.html"), AllOf(HasSubstr("<svg"), HasSubstr("down &#60;b")));
  EXPECT_EQ(JsonValue::parse(read(report + "benchmark-strength.json"))[0]["value"],
            100 * commits[9]["score"].get<double>());
  EXPECT_THAT(column(JsonValue::parse(read(report + "benchmark-cost.json")), "name"),
              ElementsAre("Time per move", "Boards per move"));

  const Ran again = history("HEAD~3..HEAD --against random");
  EXPECT_THAT(again.err, HasSubstr("Reused the games of 3 commits"));
  EXPECT_THAT(again.err, HasSubstr("uncommitted changes were not played"));
  EXPECT_THAT(read(report + "summary.md"), HasSubstr("From the first to the last"));
  EXPECT_EQ(again.json()["commits"][2]["elo"], commits[9]["elo"]);
}

TEST_F(History, TakesThePlayerFromEachCommitAndTheOpponentFromTheWorkingTree) {
  git("commit -q --allow-empty -m 'Nothing yet'");
  commit("Begin", "");
  shell("cp dial_bot.py rival.py");
  const std::string command = fmt::format("history HEAD --player {} --against {} --games 4",
                                          dial("30"), python("-S rival.py"));
  EXPECT_THAT(column(ok(command + " --format json").json()["commits"], "status"),
              ElementsAre("broken", "first"));
  EXPECT_THAT(ok(command).err, HasSubstr("Reused"));
  edit("rival.py", "[9, ", "[8, ");
  EXPECT_THAT(ok(command).err, Not(HasSubstr("Reused")));
}

TEST_F(History, ReusesOnlyWholeGamesOfTheSameFilesAndLetsABuildAskGit) {
  commit("Forfeit", "echo 'for line in open(0): print(\"a1\", flush=True)' >bot");
  commit("Begin", bot_with("30 1"));
  git("tag v1");
  write("../build.sh", "git rev-parse -q --verify v1 && sh build.sh");
  const std::string command = fmt::format(
      "history HEAD --build 'sh {}' --player {} --against random --games 4 --format json",
      path("../build.sh").string(), python("-S bot"));
  const JsonValue commits = ok(command).json()["commits"];
  EXPECT_THAT(column(commits, "status"), ElementsAre("broken", "first"));
  EXPECT_THAT(commits[0]["cause"], HasSubstr("forfeits every game"));
  EXPECT_THAT(ok(command).err, HasSubstr("Reused"));
  const std::string folder = commits[1]["folder"];
  shell("sh build.sh");
  ok(fmt::format("analyze --from {} --id 0 --move 9 'the player'", folder));
  shell(fmt::format("sed -i '$d' {}/games.jsonl", folder));
  EXPECT_THAT(ok(command).err, Not(HasSubstr("Reused")));
  write("../build.sh", "sh build.sh");
  EXPECT_THAT(ok(command).err, Not(HasSubstr("Reused")));
}

TEST_F(History, RefusesWithTheCauseAndTheCure) {
  commit("One", "");
  commit("Two", "");
  const std::string players = " --player easy --against random";
  expect_refusal("history HEAD..HEAD" + players, {"is empty", "HEAD~10..HEAD"});
  expect_refusal("history HEAD..HEAD~1" + players, {"is reversed", "HEAD~1..HEAD"});
  expect_refusal("history nowhere..HEAD" + players, {"is no range", "HEAD~10..HEAD"});
  expect_refusal("history HEAD --player easy", {"add --against"});
  expect_refusal("history HEAD --against easy", {"add --player"});
  EXPECT_EQ(rr("history HEAD --build false" + players).exit, 2);
  shell("rm -rf .git");
  expect_refusal("history HEAD" + players, {"not in a git repository", "run history inside"});
}

TEST_F(History, TheExamplesFindAndFailARegression) {
  commit("Begin", bot_with("30 1"));
  shell("sh build.sh");
  ok("run 'mine=bot:cmd=python3 -S bot' random --games 100 --out ../baseline");
  commit("Break the build", "exit 1");
  commit("Fix the build", bot_with("30 1"));
  commit("Regress", bot_with("100 1"));
  commit("Document", bot_with("100 1"));
  git("bisect start HEAD HEAD~4");
  git(fmt::format("bisect run '{}' 'sh build.sh' ../baseline",
                  source_path("docs/examples/bisect.sh").string()));
  EXPECT_EQ(git("log -1 --format=%s bisect/bad"), "Regress\n");

  git("bisect reset");
  const std::string job = read(source_path("docs/examples/regression-check.yml"));
  const std::size_t step = job.find("roundrobin check");
  EXPECT_EQ(shell("sh build.sh; mv ../baseline .; set -o pipefail; GITHUB_STEP_SUMMARY=page.md\n" +
                  job.substr(step, job.find("- uses", step) - step))
                .exit,
            1);
  EXPECT_THAT(read("page.md"), testing::StartsWith("Check failed. The cause: mine (weaker"));
}

}  // namespace
}  // namespace roundrobin
