#include <csignal>

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class Grading : public WithPrograms {
 protected:
  void SetUp() override {
    WithPrograms::SetUp();
    write("rubric.csv", "opponent,score,points\nrandom,30,0.1\nrandom,40,0.2\nwdiff3,70,5\n");
    submit("ada", "wdiff1");
    write("class.csv", "Name,Section,Folder,Command\nAda,A,ada,sh bot.sh\n");
  }

  void submit(const std::string& student, const std::string& player) {
    write(student + "/bot.sh",
          fmt::format("echo {}_says >&2\nexec roundrobin serve {}\n", student, player));
  }
  void enrol(const std::string& row) { write("class.csv", read("class.csv") + row + '\n'); }

  static std::string grade(const std::string& more = "", const std::string& out = "out") {
    return fmt::format("grade --roster class.csv --rubric rubric.csv --out {} {}", out, more);
  }
  /// A column of marks.csv, for a rubric and a class without commas.
  std::string marks(int column, const std::string& out = "out") {
    return shell(fmt::format("tail -n +2 {}/marks.csv | cut -d, -f{} | xargs", out, column)).out;
  }
  std::string logs() { return shell("stat -c '%n %y' out/games/*/*/games.jsonl").out; }
};

TEST_F(Grading, GivesEveryStudentARow) {
  write("class.csv",
        "name,status,folder,command,problem\nAda,enrolled,ada,sh bot.sh,\nBen,,,,\n"
        "Cai,,cai,,did not build: no main\nDev,,ada,./none,\nEve,,eve,sh bot.sh,\nFay,,fay,sh "
        "bot.sh,\n");
  write("cai.build.log", "the compiler's words");
  write("eve/bot.sh", "read -r _\necho 'eve broke' >&2\nexit 1\n");
  write("fay/bot.sh", "read -r _\nsleep 100\n");
  const JsonValue printed =
      ok(grade("--move-time 300ms --start-time 300ms --max-timeouts 2 --format json")).json();
  EXPECT_EQ(read("out/gradebook.csv"),
            "name,roster status,folder,command,problem,points,status\n"
            "Ada,enrolled,ada,sh bot.sh,,0.3,graded\nBen,,,,,0,not submitted\n"
            "Cai,,cai,,did not build: no main,0,did not build\nDev,,ada,./none,,0,cannot start\n"
            "Eve,,eve,sh bot.sh,,0,cannot start\nFay,,fay,sh bot.sh,,0,graded\n");
  EXPECT_EQ(printed["most_points"], 5.3);
  EXPECT_EQ(printed["students"][5]["forfeits"], 40);
  EXPECT_THAT(read("out/feedback/Cai/index.html"), HasSubstr("the compiler"));
  EXPECT_THAT(read("out/feedback/Eve/results.json"), HasSubstr("eve broke"));
  EXPECT_EQ(JsonValue::parse(read("out/feedback/Ben/results.json"))["score"], 0);
}

TEST_F(Grading, CountsTheGamesThatRunWouldPlay) {
  ok(grade("--max-games 20"));
  const JsonValue pair =
      ok("run student=wdiff1 wdiff3 --games 20 --no-save --format json").json()["pairs"][0];
  EXPECT_THAT(
      read("out/marks.csv"),
      HasSubstr(fmt::format("wdiff3,20,{},{},{},0,0,5,", pair["score"].get<double>(),
                            pair["score_low"].get<double>(), pair["score_high"].get<double>())));
  ok("verify out/games/Ada/wdiff3-*");
}

TEST_F(Grading, PlaysMoreWhileAMarkIsInDoubtAndThenFlagsIt) {
  write("rubric.csv", "opponent,score,points\nwdiff1,50,2\nrandom,10,1\n");
  EXPECT_THAT(ok(grade("--max-games 70")).out, HasSubstr("50.0?"));
  EXPECT_EQ(marks(3), "70 20\n");
  EXPECT_EQ(marks(10), "true false\n");
  EXPECT_THAT(read("out/gradebook.csv"), HasSubstr(",3,in doubt"));
  // With no chance in the games, there is nothing to doubt.
  ok(grade("--openings none", "same"));
  EXPECT_EQ(marks(3, "same"), "20 20\n");
  EXPECT_THAT(read("same/gradebook.csv"), HasSubstr(",3,graded"));
}

TEST_F(Grading, IsTheSameHoweverItWasReached) {
  submit("ben", "random");
  enrol("Ben,B,ben,sh bot.sh");
  ok(grade("--max-games 80 --threads 1", "direct"));
  const pid_t process = start("exec roundrobin " + grade("--games 100000 --threads 3"));
  wait_for_bytes("out/.grade.json", 1);
  while (shell("test $(cat out/games/Ben/*/games.jsonl | wc -l) -gt 100").exit != 0) {
  }
  kill(process, SIGINT);
  EXPECT_EQ(finish(process).exit, 130);
  EXPECT_FALSE(std::filesystem::exists(path("out/gradebook.csv")));
  ok(grade("--max-games 80"));
  for (const std::string file : {"/marks.csv", "/gradebook.csv", "/feedback/Ben/index.html"})
    EXPECT_EQ(read("out" + file), read("direct" + file)) << file;
}

TEST_F(Grading, PlaysAgainOnlyForAResubmission) {
  submit("ben", "wdiff1");
  enrol("Ben,B,ben,sh bot.sh");
  ok(grade());
  const std::vector<std::string> before = lines_of(logs());
  ok(fmt::format("grade --roster {} --rubric ./rubric.csv --out out", path("class.csv").string()));
  EXPECT_EQ(lines_of(logs()), before);
  submit("ben", "expert:depth=2");
  ok(grade("--max-games 20"));
  EXPECT_THAT(lines_of(logs()), testing::IsSupersetOf(before));
  EXPECT_EQ(lines_of(logs()).size(), before.size() + 2);
  EXPECT_THAT(read("out/gradebook.csv"), HasSubstr("ben,sh bot.sh,5.3,"));
}

TEST_F(Grading, GivesFeedbackWithNothingOfAnyoneElses) {
  submit("zq_ben", "random");
  enrol("Zq <b>Ben,B,zq_ben,sh bot.sh");
  ok(grade("--seed 987654"));
  const std::string own = shell("cat out/feedback/Ada/*").out;
  for (const std::string part : {"ada_says", "Its worst moves", R"("judged":[)",
                                 R"("players":["Ada","random","wdiff3"])", R"({"id":1,"opening")"})
    EXPECT_THAT(own, HasSubstr(part));
  for (const std::string secret : {"zq_", "Zq", "987654", "/tmp"})
    EXPECT_EQ(own.find(secret), std::string::npos) << secret;
  EXPECT_EQ(shell("grep -c '<b>Ben' out/feedback/Zq*/index.html").out, "0\n");
}

TEST_F(Grading, GivesPointsForPassingTheDoctor) {
  write("rubric.csv", "Opponent;Score;Points\n;doctor;0,5\nwdiff1;Doctor;2\ndiff1;doctor;4\n");
  ok(grade());
  EXPECT_EQ(marks(8), "0.5 2 0\n");
  EXPECT_THAT(read("out/feedback/Ada/results.json"), HasSubstr("It failed on values"));
}

TEST_F(Grading, TakesOneStudentAlone) {
  ok("grade 'bot:dir=ada,cmd=sh bot.sh' --rubric rubric.csv --out out");
  EXPECT_EQ(JsonValue::parse(read("out/feedback/student/results.json"))["score"], 0.3);
  EXPECT_THAT(ok("grade 'Ben=bot:cmd=./none' --rubric rubric.csv --out other").err,
              HasSubstr("no program can play othello"));
  EXPECT_EQ(read("other/gradebook.csv"), "name,points,status\nBen,0,cannot start\n");
}

TEST_F(Grading, GivesNothingForAnOpponentsForfeit) {
  write("course/ta.sh", "read -r _\nexit 1\n");
  write("course/rubric.csv", "opponent,score,points\nta=bot:cmd=sh ta.sh,50,1\n");
  const Ran ran = rr("grade --roster class.csv --rubric course/rubric.csv --out out");
  EXPECT_EQ(ran.exit, 4);
  EXPECT_THAT(ran.err, HasSubstr("the opponent 'ta' forfeited"));
  EXPECT_FALSE(std::filesystem::exists(path("out/gradebook.csv")));
}

TEST_F(Grading, KeepsASecretSeedForDeals) {
  submit("ada", "greedy");
  write("rubric.csv", "opponent,score,points\ngreedy,0,1\n");
  ok(grade("--game rummikub --games 2"));
  const std::string before = logs();
  ok(grade("--game rummikub --games 2"));
  EXPECT_EQ(logs(), before);
  EXPECT_NE(JsonValue::parse(shell("cat out/games/Ada/*/manifest.json").out)["seed"], 1);
}

TEST_F(Grading, RefusesBadInputBeforeAnyGame) {
  expect_refusal("grade --rubric rubric.csv --out out", {"--roster"});
  expect_refusal("grade --roster class.csv --out out", {"--rubric"});
  expect_refusal(grade("", "kits"), {"not empty"});
  expect_refusal(grade("--games 40 --max-games 20"), {"--max-games"});
  expect_refusal(grade("--game rummikub --rule seats=3"), {"two seats"});
  for (const auto& [row, words] :
       std::map<std::string, std::string>{{"randon,50,1", "random"},
                                          {"random,150,1", "score"},
                                          {"random,50,many", "points"},
                                          {",50,1", "opponent"},
                                          {"student=easy,50,1", "another name"},
                                          {"bot:cmd=./none,50,1", "cannot start"},
                                          {"", "no points"}}) {
    write("bad.csv", "opponent,score,points\n" + row);
    expect_refusal("grade --roster class.csv --rubric bad.csv --out out", {words});
  }
  write("class.csv", "name,adapter,command\nAda,caltech,sh ada/bot.sh\n");
  expect_refusal(grade(), {"'Ada' keeps its own board", "--openings none"});
}

TEST_F(Grading, BeginsWithADoctorForTheWholeClass) {
  EXPECT_THAT(ok("doctor --roster class.csv").out, HasSubstr("1 of 1 student passed."));
  write("cai/bot.sh", "read -r _\necho oops >&2\necho z9\nread -r _\n");
  enrol("Ben,,,\nCai,,cai,sh bot.sh");
  const Ran ran = rr("doctor --roster class.csv --format json");
  EXPECT_EQ(ran.exit, 1);
  const JsonValue students = ran.json()["students"];
  EXPECT_EQ(students[0]["passed"], true);
  EXPECT_EQ(students[1]["status"], "not submitted");
  EXPECT_THAT(students[2]["detail"].get<std::string>(), HasSubstr("z9"));
  EXPECT_EQ(students[2]["stderr"], "oops\n");
  expect_refusal("doctor random --roster class.csv", {"either"});
  expect_refusal("doctor", {"either"});
}

TEST_F(Grading, TakesNothingAwayForAReferencesFault) {
  write("ta.sh", "read -r _\nexit 1\n");
  write("rubric.csv", "opponent,score,points\nta=bot:cmd=sh ta.sh,doctor,1\n");
  const Ran ran = rr(grade());
  EXPECT_EQ(ran.exit, 4);
  EXPECT_THAT(ran.err, HasSubstr("the reference 'ta' failed"));
  write("rubric.csv", "opponent,score,points\nbot:cmd=python3 kits/othello_bot.py,doctor,1\n");
  EXPECT_THAT(rr(grade()).err, HasSubstr("nothing could be compared"));
  EXPECT_FALSE(std::filesystem::exists(path("out/gradebook.csv")));
}

TEST_F(Grading, LetsNoLinkMakeARivalsFileASecret) {
  if (lacks("bwrap --unshare-all --ro-bind / / true")) GTEST_SKIP() << "needs bubblewrap";
  write("ada/bot.py", read("kits/othello_bot.py"));
  write("ben/notes.txt", "");
  std::filesystem::create_symlink("../ada/bot.py", path("ben/bot.py"));
  write("class.csv", "name,folder,command\nAda,ada,python3 ./bot.py\nBen,ben,python3 ./bot.py\n");
  write("rubric.csv", "opponent,score,points\nrandom,0,1\n");
  ok(grade("--sandbox --games 2"));
  EXPECT_THAT(read("out/gradebook.csv"), HasSubstr("bot.py,1,graded\nBen,ben,python3 ./bot.py,0,"));
}

}  // namespace
}  // namespace roundrobin
