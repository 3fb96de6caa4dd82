// What --resume and --reuse take for the same program.

#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class Unchanged : public WithPrograms {
 protected:
  /// A bot that picks by a module and a file of data, and keeps notes beside itself.
  void write_bot(const std::string& folder) const {
    write(folder + "bot.py",
          "import json, os, sys\nfrom brain import pick\nhere = sys.path[0]\n"
          "step = int(open(here + '/tables/step.txt').read().split()[0])\n"
          "for line in sys.stdin:\n"
          "    open(here + '/notes.txt', 'a').write(line)\n"
          "    print(pick(json.loads(line)['legal'], step + int(os.environ.get('MORE', 0))), "
          "flush=True)\n");
    write(folder + "brain.py", "def pick(legal, step): return legal[step % len(legal)]\n");
    write(folder + "tables/step.txt", "1\n");
    write(folder + "notes.txt", "from an earlier day\n");
  }

  static std::string run(const std::string& folder) {
    return fmt::format("run b={} random hard --games 4", python(folder + "bot.py"));
  }

  /// Of the twelve games of `out`.
  void expect_reused(const std::string& command, int count) {
    EXPECT_THAT(ok(command + " --reuse out --no-save").err,
                HasSubstr(fmt::format("Reused {} games", count)));
  }
};

TEST_F(Unchanged, CodeAndDataBesideAProgramCountAndItsOwnNotesDoNot) {
  for (const std::string folder : {"ada/", ""}) {
    for (const std::string file : {"brain.py", "tables/step.txt"}) {
      SCOPED_TRACE(folder + file);
      shell("rm -rf out");
      write_bot(folder);
      ok(run(folder) + " --out out");
      ok("doctor " + python(folder + "bot.py"));
      write("plot.py", "# nothing to do with " + file);
      expect_reused(run(folder), 12);
      ok("run --resume out");

      // It changes no move, so only the file can tell.
      shell(fmt::format("echo '# fixed' >>{}{}", folder, file));
      expect_reused(run(folder), 4);
      const Ran refused = rr("run --resume out --games 6");
      EXPECT_EQ(refused.exit, 2);
      EXPECT_THAT(refused.err, HasSubstr(file + " has changed"));
      ok("run --resume out --games 6 --assume-unchanged");
    }
  }
}

TEST_F(Unchanged, ACorrectedModuleGivesTheGamesOfAFreshRun) {
  write_bot("ada/");
  ok(run("ada/") + " --out out");
  edit("ada/brain.py", "step %", "(step + 10) %");
  ok(run("ada/") + " --reuse out --out reused");
  ok(run("ada/") + " --out fresh");
  expect_same_results("fresh", "reused");
}

TEST_F(Unchanged, NotesAreNoChangeAfterAKillOrBetweenShards) {
  write_bot("ada/");
  ok(run("ada/") + " --shard 0/2 --out s0");
  ok(run("ada/") + " --shard 1/2 --out s1");
  ok("merge s0 s1 --out out");
  // As a killed run leaves it: with a hash of the notes as they once were.
  edit("out/manifest.json", R"("written")", R"("0123456789abcdef")");
  ok("run --resume out --games 6");
}

TEST_F(Unchanged, ShardsOfDifferentCodeAreNotMerged) {
  write_bot("ada/");
  ok(run("ada/") + " --shard 0/2 --out s0");
  shell("mkdir ada/brain; mv ada/brain.py ada/brain/__init__.py");
  ok(run("ada/") + " --shard 1/2 --out s1");
  expect_refusal("merge s0 s1 --out out", {"brain/__init__.py of b differs"});
  ok("merge s0 s1 --out out --assume-unchanged");
}

TEST_F(Unchanged, DataSavedBackAsItWasIsStillCoveredAndOutputIsTold) {
  write_bot("ada/");
  edit("ada/bot.py", "for line", "os.utime(here + '/tables/step.txt')\nfor line");
  const Ran ran = ok(run("ada/") + " --out out");
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("notes.txt changed while b ran"),
                                      Not(HasSubstr("step.txt"))));
  shell("echo '# fixed' >>ada/tables/step.txt");
  expect_reused(run("ada/"), 4);
}

TEST_F(Unchanged, CodeTwoFoldersUpOrBehindAShellCountsAndClassmatesDoNot) {
  write_bot("class/ada/");
  shell(
      "mkdir common class/s123 class/max; mv class/ada/brain.py common; echo 1 | tee "
      "class/{s123,max}/bot.py");
  edit("class/ada/bot.py", "from brain",
       "s = max(1, 2); sys.path.append(sys.path[0] + '/../../common')\nfrom brain");
  const std::string by_shell =
      fmt::format(R"(run 'b=bot:cmd=sh -c "cd {} && python3 bot.py"' random hard --games 4)",
                  path("class/ada").string());
  for (const std::string& command : {run("class/ada/"), by_shell}) {
    shell("rm -rf out");
    ok(command + " --out out");
    shell("echo 2 | tee -a class/{s123,max}/bot.py");
    expect_reused(command, 12);
    shell("echo '# fixed' >>common/brain.py");
    expect_reused(command, 4);
  }
}

TEST_F(Unchanged, AnInterpretersEnvironmentIsNoPartOfAProgram) {
  // What marks a venv, a conda environment, an installed Python, and pyenv.
  for (const std::string mark :
       {"pyvenv.cfg", "conda-meta/history", "lib/python3.12/os.py", "versions/3"}) {
    SCOPED_TRACE(mark);
    shell("rm -rf out env");
    write("env/" + mark, "");
    const std::string bin = mark == "versions/3" ? "env/shims/" : "env/bin/";
    write(bin + "python3.12", "#!/bin/sh\nexec python3 \"$@\"\n");
    write(bin + "pip", "#!/bin/sh\n");
    shell(fmt::format("chmod +x {0}*; ln -s python3.12 {0}python", bin));
    // As after `python -m venv .` in a project.
    write_bot("env/src/");
    const std::string command =
        fmt::format("run 'b=bot:cmd={}python env/src/bot.py' random hard --games 4", bin);
    ok(command + " --out out");
    shell(fmt::format("echo '# upgraded' >>{}pip", bin));
    expect_reused(command, 12);
    shell("echo '# fixed' >>env/src/brain.py");
    expect_reused(command, 4);
  }
}

TEST_F(Unchanged, AChangeThatNoFileShowsIsFoundByAsking) {
  write_bot("ada/");
  ok(run("ada/") + " --out out");
  const Ran ran = shell("MORE=1 roundrobin run --resume out --games 6");
  EXPECT_EQ(ran.exit, 2);
  EXPECT_THAT(ran.err, HasSubstr("and now plays"));
}

TEST_F(Unchanged, AProgramThatNeverRepeatsItselfIsJudgedByItsFiles) {
  edit("kits/othello_bot.py", R"(random.seed(request["seed"]))", "pass");
  const std::string command =
      fmt::format("run b={} random hard --games 4", python("kits/othello_bot.py"));
  ok(command + " --out out");
  expect_reused(command, 12);
}

TEST_F(Unchanged, ARivalInTheSameFolderIsNoPartOfAProgramButAnImportedKitIs) {
  shell("cp kits/othello_bot.py a.py; cp a.py b.py");
  const std::string command = fmt::format("run {} {} {} --games 4", python("a.py"), python("b.py"),
                                          python("solutions/othello_search.py minimax 1 discs"));
  ok(command + " --out out");
  shell("echo '# fixed' >>a.py");
  expect_reused(command, 4);
  shell("echo '# fixed' >>kits/othello_bot.py");
  expect_reused(command, 0);
}

TEST_F(Unchanged, TheFirstReleasesDisqualificationsAreUnplayedGames) {
  std::filesystem::copy(source_path("tests/data/format-1/disqualified"), path("out"));
  write("flaky.py", read(source_path("tests/data/flaky.py")));
  EXPECT_GT(ok("rate out --format json").json()["players"][0]["unplayed"], 0);
  ok("run --config out/manifest.json --out fresh");
  ok("run --config out/manifest.json --reuse out --out reused");
  ok("run --resume out");
  expect_same_results("fresh", "reused");
  expect_same_results("fresh", "out");
}

}  // namespace
}  // namespace roundrobin
