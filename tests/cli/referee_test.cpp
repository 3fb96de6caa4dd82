// Outside programs that misbehave.

#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <set>

#include "engine/platform/unix/descriptor.hpp"
#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

using OutsideReferee = WithPrograms;

TEST_F(OutsideReferee, EachFaultLosesOnlyItsOwnGames) {
  struct Case {
    std::string mode;
    std::string end;
    std::string cause;
  };
  for (const auto& [mode, end, cause] :
       std::vector<Case>{{"hang", "timeout", "no answer in 0.5 s"},
                         {"exit", "crash", "exited with status 1"},
                         {"garbage", "illegal", "'thinking...' is not a move"},
                         {"illegal", "illegal", "d4 is illegal"},
                         {"bytes", "illegal", R"(\xff\xfe\x1b[2J)"},
                         {"twice", "illegal", "unasked"},
                         {"flood", "illegal", "without a newline"},
                         {"flood-errors", "timeout", "no answer"},
                         {"deaf", "timeout", "no answer"},
                         {"memory", "crash", "--memory limit of 100 MB"}}) {
    SCOPED_TRACE(mode);
    const bool is_deaf = mode == "deaf";
    ok(fmt::format(
        "run bad={} random hard --games 2 --memory 100M --move-time {} --start-time {} --out out",
        mock(mode), end == "timeout" ? "500ms" : "60s", is_deaf ? 0 : 60));
    const std::vector<JsonValue> log = games("out");
    ASSERT_EQ(log.size(), 6);
    for (std::size_t id = 0; id < 4; ++id) {
      const JsonValue& forfeit = log[id]["forfeits"][0];
      EXPECT_EQ(log[id]["end"], end);
      EXPECT_EQ(forfeit["seat"], id % 2);
      EXPECT_EQ(log[id]["points"][id % 2], 0);
      EXPECT_EQ(log[id]["turns"][id % 2],
                is_deaf ? 0 : 2 + int{mode == "twice"});  // so each game had a new process
      EXPECT_THAT(forfeit["cause"], HasSubstr(cause));
      EXPECT_LT(forfeit.dump().size(), 6000);
    }
    EXPECT_EQ(log[5]["end"], "normal");
    ok("verify out");
    shell("rm -r out");
  }
}

TEST_F(OutsideReferee, RecordsThePositionTheReplyAndStandardError) {
  const Ran ran =
      ok(fmt::format("run a={} b={} --games 2 --out out", mock("exit"), mock("illegal")));
  const std::vector<JsonValue> log = games("out");
  EXPECT_EQ(log[0]["forfeits"][0]["stderr"], "out of ideas\n");
  EXPECT_EQ(log[1]["forfeits"][0]["reply"], "d4");
  EXPECT_EQ(log[1]["forfeits"][0]["position"], log[1]["final"].get<std::string>() + " X");
  EXPECT_THAT(ran.out, HasSubstr("Forfeits"));
  EXPECT_THAT(ok("show out 0").out, HasSubstr("  | out of ideas"));
}

TEST_F(OutsideReferee, WhatABotNeverSaidIsUnknown) {
  ok("run echo=bot:cmd=cat hard --games 2 --out out");
  EXPECT_EQ(games("out").at(0)["boards"], JsonValue({nullptr, nullptr}));
  EXPECT_TRUE(summary("out")["players"][0]["boards"].is_null());
  EXPECT_GT(summary("out")["players"][1]["boards"], 0);
  EXPECT_THAT(rr("sprt bot:cmd=cat random --elo1 200 --no-save").out, HasSubstr("Forfeits"));
}

TEST_F(OutsideReferee, AClockRunsDownOverAGame) {
  ok(fmt::format("run slow={} random --games 2 --clock 0.3+0.01 --out out", mock("slow")));
  const JsonValue game = games("out").at(0);
  EXPECT_EQ(game["end"], "timeout");
  EXPECT_LT(game["turns"][0], 10);
  EXPECT_THAT(game["forfeits"][0]["cause"], HasSubstr("clock ran out"));
  expect_refusal("run random hard --clock fast", {"--clock", "like"});
  expect_refusal("run random hard --memory 5X", {"--memory", "512M"});
}

TEST_F(OutsideReferee, AProgramThatCannotStartStopsTheRunUnlessItIsOnARoster) {
  write("class/alice/bot.py", read("kits/othello_bot.py"));
  write("class/bob/bot.py", "def broken(:\n");
  expect_refusal("run random 'bot:cmd=no-such-program'", {"cannot start", "not found"});
  expect_refusal("run random bot:cmd=./mock_bot.py", {"not executable"});
  expect_refusal("run random " + python("class/bob/bot.py"), {"SyntaxError"});
  expect_refusal("run random " + python("class/typo.py"), {"'class/typo.py'"});
  expect_refusal("run random bot", {"cmd=PROGRAM"});
  write("class/roster.csv",
        "Name;Command\nBob;python3 bob/bot.py\nAlice;python3 "
        "alice/bot.py\nCy;gone\nDi;\nO'Neil;o'neil\n");
  EXPECT_THAT(ok("run hard --roster class/roster.csv --anchor Alice --games 2 --out out").out,
              HasSubstr("disqualified"));
  const JsonValue players = summary("out")["players"];
  ASSERT_EQ(players.size(), 6);
  EXPECT_EQ(std::tuple(players[1]["name"], players[1]["games"], players[1]["forfeits"],
                       players[1]["elo"]),
            std::tuple("Alice", 2, 0, 0));
  EXPECT_EQ(std::tuple(players[2]["name"], players[2]["games"], players[2]["disqualified"]),
            std::tuple("Bob", 0, true));
  ok("verify out");
  ok("check out --exact");
}

TEST_F(OutsideReferee, AnOpponentsForfeitIsAnErrorInCheck) {
  write("flaky.py", read("kits/othello_bot.py"));
  ok("run wdiff1 rival=" + python("flaky.py") + " --games 4 --out base");
  edit("flaky.py", "random.choice(board.legal_moves())", "27");
  const Ran ran = rr("check base --with wdiff1=wdiff3");
  EXPECT_EQ(ran.exit, 4);
  EXPECT_THAT(ran.err, HasSubstr("rival forfeited"));
}

TEST_F(OutsideReferee, ProgramsStartUnderALimitOnTheSizeOfFiles) {
  const Ran ran = shell(
      "(ulimit -f 8; roundrobin run random 'bot:cmd=roundrobin serve hard' --games 2 --no-save "
      "--format json)");
  ASSERT_EQ(ran.exit, 0) << ran.err;
  EXPECT_EQ(ran.json()["players"][1]["forfeits"], 0);
}

TEST_F(OutsideReferee, NothingOutlivesTheRun) {
  const std::string marker = path("marker");
  const auto survivors = [&] {
    return shell(fmt::format("grep -las '{}[r]' /proc/[0-9]*/cmdline",
                             marker.substr(0, marker.size() - 1)))
        .out;
  };
  ok(fmt::format("run {} random --games 4 --no-save", mock("children " + marker)));
  EXPECT_EQ(survivors(), "");
  for (const int signal : {SIGINT, SIGKILL}) {
    write("marker", "");
    const pid_t manager =
        start(fmt::format("exec roundrobin run {} random --move-time 300 --out out{}",
                          mock("children-hang " + marker), signal));
    wait_for_bytes("marker", 1);
    EXPECT_NE(survivors(), "");
    kill(manager, signal);
    finish(manager);
    // After SIGKILL it is the keepers that clean up, a moment later.
    for (int tries = 0; signal == SIGKILL && tries < 500 && !survivors().empty(); ++tries)
      usleep(20'000);
    EXPECT_EQ(survivors(), "");
  }
}

TEST_F(OutsideReferee, SuspendingTheRunCausesNoTimeout) {
  const pid_t manager =
      start(fmt::format("exec roundrobin run {} random --games 2 --move-time 1 --out out",
                        mock("slow " + path("asked").string())));
  wait_for_bytes("asked", 2);
  // The manager and its programs all stop, as when a laptop is closed.
  const std::string all = fmt::format("{} $(grep -las '{}[d]' /proc/[0-9]*/cmdline | cut -d/ -f3)",
                                      manager, path("aske").string());
  ASSERT_EQ(shell(fmt::format(R"(ids="{}"; kill -STOP $ids; sleep 2; kill -CONT $ids)", all)).exit,
            0);
  EXPECT_EQ(finish(manager).exit, 0);
  EXPECT_EQ(summary("out")["players"][0]["forfeits"], 0);
}

TEST_F(OutsideReferee, HeavyAClassSharesFewProcessesAndKeepsThemAlive) {
  // Each process notes its start and how many are alive.
  write("bot.sh",
        "cd \"$1\"; touch $$; n=0; for id in *; do if kill -0 $id 2>/dev/null; then n=$((n+1)); "
        "else rm -f $id; fi; done; echo $n >>../starts\n"
        "exec sed -uE 's/.*\"legal\":.\"(..).*/\\1/'\n");
  std::string roster = "name,command\n";
  for (int student = 0; student < 100; ++student)
    roster += fmt::format("s{},sh bot.sh ./alive\n", student);
  write("roster.csv", roster);
  ASSERT_EQ(shell("mkdir alive; ulimit -n 64; roundrobin run --roster roster.csv --gauntlet s0 "
                  "--games 8 --threads 2 --out out")
                .exit,
            0);
  const std::vector<std::string> starts = lines_of(read("starts"));
  EXPECT_EQ(summary("out")["players"][0]["forfeits"], 0);
  EXPECT_LT(starts.size(), 100 + (792 / 4));
  for (const std::string& alive : starts) EXPECT_LE(std::stoi(alive), 2 * 3);
}

TEST_F(OutsideReferee, ARummikubProcessNeverSeesADealTwice) {
  write("requests", "");
  write("roster.csv", "name,command\nspy,python3 mock_bot.py log requests\n");
  ok("run --game rummikub greedy smart --roster roster.csv --games 16 --threads 1 --out out");
  EXPECT_GT(JsonValue::parse(read("out/manifest.json"))["seed"], 1'000'000);
  const std::vector<JsonValue> log = games("out");
  std::map<std::pair<int, int>, std::set<int>> games_of_deal;
  std::set<std::string> folders;
  for (const JsonValue& request : Ran{.out = read("requests"), .err = ""}.json_lines()) {
    games_of_deal[{request["pid"], log.at(request["game_id"])["opening"]}].insert(
        request["game_id"].get<int>());
    folders.insert(request["cwd"].get<std::string>());
    ASSERT_EQ(request.size(), 2 + 12) << request;
  }
  for (const auto& [process_and_deal, ids] : games_of_deal) EXPECT_EQ(ids.size(), 1);
  EXPECT_LT(folders.size(), 32 / 2);
  for (const std::string& folder : folders) EXPECT_FALSE(std::filesystem::exists(folder));
}

TEST_F(OutsideReferee, TheSandboxHidesRivalsResultsAndTheNetwork) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
  if (listener.number() < 0) FAIL() << "cannot open a socket";
  sockaddr_in address{
      .sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
  socklen_t length = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(listener.number(), generic, length) + listen(listener.number(), 1000) +
                getsockname(listener.number(), generic, &length),
            0);
  write("prober/bot.py", read("mock_bot.py"));
  write("prober/targets", fmt::format("{} {} {}", path("kits/othello_bot.py").string(),
                                      path("prober/out").string(), ntohs(address.sin_port)));
  const std::string run =
      fmt::format("run {} {} --games 2 --out prober/out", python("prober/bot.py confined"),
                  python("kits/othello_bot.py"));
  ok(run);
  EXPECT_EQ(summary("prober/out")["players"][0]["forfeits"], 2);
  shell("rm -r prober/out");
  if (lacks("bwrap --unshare-all --ro-bind / / true"))
    GTEST_SKIP() << "bubblewrap is unusable here";
  ok(run + " --sandbox");
  const JsonValue players = summary("prober/out")["players"];
  EXPECT_EQ(std::tuple(players[0]["forfeits"], players[1]["forfeits"]), std::tuple(0, 0));

  // A student's own folder, with the results inside it.
  ok(fmt::format("run random {} --games 2 --sandbox --out results/mine", mock("fine")));
  EXPECT_EQ(summary("results/mine")["players"][1]["forfeits"], 0);

  write("bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1\n");
  const Ran refused =
      shell("chmod +x bin/bwrap; PATH=$PWD/bin:$PATH roundrobin run random hard --sandbox");
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.err, HasSubstr("no namespaces"));
}

}  // namespace
}  // namespace roundrobin
