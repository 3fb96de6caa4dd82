#include "tests/support/outside.hpp"

namespace roundrobin {
namespace {

class Download : public Program {
 protected:
  using Files = std::vector<std::pair<std::string, std::string>>;

  /// A file whose text is `@NAME` gets the bytes of that one.
  void zip(const std::string& archive, const Files& files) {
    write("../files.json", JsonValue(files).dump());
    write("../pack.py", R"(import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as archive:
    for name, text in json.load(open("../files.json")):
        archive.writestr(name, open(text[1:], "rb").read() if text[:1] == "@" else text)
)");
    ASSERT_EQ(shell("python3 ../pack.py " + archive).exit, 0);
  }

  /// The students, by name.
  JsonValue take(const std::string& arguments = "--command 'sh bot.sh'",
                 const std::string& download = "all.zip") {
    last = ok(fmt::format("intake {} --out class --format json {}", download, arguments));
    JsonValue students;
    const JsonValue printed = last.json();
    for (const JsonValue& each : printed["students"])
      students[each["name"].get<std::string>()] = each;
    return students;
  }

  std::string files_in(const std::string& folder) {
    return shell(
               fmt::format("cd \"{}\" && find . ! -type d -printf '%P\\n' | LC_ALL=C sort | xargs",
                           folder))
        .out;
  }

  Ran last;
};

TEST_F(Download, FromCanvasGetsItsOwnNamesAndTheLatestOfEach) {
  zip("all.zip", {{"adalane_11_501_bot.sh", "old"},
                  {"adalane_LATE_11_777_bot-1.sh", ". ./my_rules.sh; cat layer-$n.txt"},
                  {"adalane_11_502_my_rules.sh", "rules"},
                  {"adalane_11_503_layer-1.txt", "1"},
                  {"adalane_11_504_layer-2.txt", "2"},
                  {"de_la_cruz_ben_12_505_bot-3.sh", "ben"},
                  {"liwei_13_506_bot.sh", "one"},
                  {"liwei_14_507_bot.sh", "other"},
                  {"__MACOSX/._liwei_14_507_bot.sh", ""},
                  {"readme.txt", ""}});
  const JsonValue students = take();
  EXPECT_EQ(students.size(), 4);
  EXPECT_EQ(students["adalane"]["late"], true);
  EXPECT_EQ(files_in("class/adalane"), "bot.sh layer-1.txt layer-2.txt my_rules.sh\n");
  EXPECT_THAT(read("class/adalane/bot.sh"), HasSubstr("my_rules"));
  EXPECT_EQ(read("class/de_la_cruz_ben/bot.sh"), "ben");
  EXPECT_EQ(read("class/liwei-14/bot.sh"), "other");
  EXPECT_THAT(last.err, HasSubstr("'readme.txt' is left out"));
}

TEST_F(Download, FromMoodleIsUnpackedDownToTheProgram) {
  zip("inner.zip", {{"hw/src/bot.sh", "deep"}, {"hw/src/data/book.txt", ""}, {"__MACOSX/x", ""}});
  zip("outer.zip", {{"again.zip", "@inner.zip"}});
  zip("all.zip",
      {{"Othello/Zoë O'Neil_21_assignsubmission_file_/work.zip", "@outer.zip"},
       {"Othello/李 明_22_assignsubmission_file_/bot.sh", "li"},
       {"Othello/=Sum, A_23_assignsubmission_file_/bot.sh", "exec roundrobin serve random"},
       {"Othello/Cut Short_24_assignsubmission_file_/work.zip", "PK\3\4 and no more"}});
  const JsonValue students = take();
  EXPECT_EQ(files_in("class/Zoë O'Neil"), "bot.sh data/book.txt\n");
  EXPECT_EQ(read("class/李 明/bot.sh"), "li");
  EXPECT_THAT(students["Cut Short"]["problem"].get<std::string>(),
              HasSubstr("did not build: 'work.zip'"));
  EXPECT_THAT(rr("doctor --roster class/roster.csv").out, HasSubstr("1 of 4 students passed"));
}

TEST_F(Download, FromGitHubIsAFolderThatStaysAsItWas) {
  write("repos/othello-ada-l/bot.sh", "ada");
  write("repos/othello-ada-l/.git/HEAD", "");
  write("repos/othello-ben/bot.sh", "ben");
  std::filesystem::create_symlink("../othello-ada-l/bot.sh", path("repos/othello-ben/stolen"));
  const std::string before = files_in("repos");
  const JsonValue students = take("--command 'sh bot.sh' --build 'touch built'", "repos");
  EXPECT_TRUE(students.contains("ada-l"));
  EXPECT_EQ(files_in("class/ada-l"), "bot.sh built\n");
  EXPECT_EQ(files_in("class/ben"), "bot.sh built\n");
  EXPECT_THAT(last.err, HasSubstr("'stolen' is left out"));
  EXPECT_EQ(files_in("repos"), before);
}

TEST_F(Download, WritesNothingOutsideItsFolder) {
  zip("inner.zip",
      {{"bot.sh", ""}, {"../../../../up", ""}, {"..\\..\\back", ""}, {path("absolute"), ""}});
  zip("all.zip", {{"ada_11_501_work.zip", "@inner.zip"},
                  {"../ben_12_502_bot.sh", ""},
                  {".._13_503_bot.sh", ""}});
  take();
  EXPECT_EQ(files_in("class/ada"), "bot.sh\n");
  EXPECT_EQ(shell("ls . ../up ../back").out, ".:\nall.zip\nclass\ninner.zip\n");
  EXPECT_THAT(last.err, HasSubstr("outside the folder"));
}

TEST_F(Download, IsRefusedPastItsLimits) {
  write("../huge.py", R"(import struct, zipfile
with zipfile.ZipFile("many.zip", "w") as archive:
    for number in range(10001):
        archive.writestr(str(number), "")
with zipfile.ZipFile("huge.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("ada_11_501_bot.sh", "x" * 54321)
stated = open("huge.zip", "rb").read().replace(struct.pack("<I", 54321), struct.pack("<I", 2000000001))
open("huge.zip", "wb").write(stated)
)");
  ASSERT_EQ(shell("python3 ../huge.py").exit, 0);
  expect_refusal("intake huge.zip --out class --command ./bot", {"huge.zip", "2,000 MB"});
  zip("all.zip", {{"ada_11_501_work.zip", "@many.zip"}, {"ben_12_502_bot.sh", ""}});
  const JsonValue students = take();
  EXPECT_THAT(students["ada"]["problem"].get<std::string>(), HasSubstr("10,000 files"));
  EXPECT_EQ(students["ben"]["command"], "sh bot.sh");
}

TEST_F(Download, IsRefusedWithTheCause) {
  write("essay.zip", "not an archive");
  zip("all.zip", {{"notes.txt", ""}});
  write("mine/keep.txt", "");
  expect_refusal("intake none.zip --out class --command ./bot", {"none.zip"});
  expect_refusal("intake essay.zip --out class --command ./bot", {"cannot be unpacked"});
  expect_refusal("intake all.zip --out class --command ./bot", {"no submission"});
  expect_refusal("intake all.zip --out class", {"--command"});
  expect_refusal("intake all.zip --command ./bot", {"--out"});
  expect_refusal("intake all.zip --out mine --command ./bot", {"not empty"});
  expect_refusal("intake all.zip --out class --command ./bot --adapter torontoo", {"toronto"});
}

TEST_F(Download, IsBuiltByWhatEachHasAndWithinItsTime) {
  zip("all.zip", {{"ada_11_501_bot.sh", ""},
                  {"ben_12_502_make.sh", "cp make.sh bot"},
                  {"cai_13_503_make.sh", "echo one; echo 'an error here'; echo three; exit 3"},
                  {"dev_14_504_make.sh", "sleep 100"},
                  {"eve_15_505_essay.pdf", ""}});
  const JsonValue students = take(
      "--command 'python3 bot.py' --command 'sh bot.sh' --command ./bot --build 'sh make.sh' "
      "--build-time 2s");
  EXPECT_EQ(students["ada"]["command"], "sh bot.sh");
  EXPECT_EQ(students["ben"]["command"], "./bot");
  EXPECT_EQ(students["cai"]["problem"], "did not build: it exited with status 3 (an error here)");
  EXPECT_EQ(read("class/cai.build.log"), "one\nan error here\nthree\n");
  EXPECT_EQ(students["dev"]["problem"], "did not build: it took over 2.00s");
  EXPECT_THAT(students["eve"]["problem"].get<std::string>(), HasSubstr("it has none of bot.py"));
}

TEST_F(Download, IsBuiltInASandboxThatShowsOnlyItsOwnFolder) {
  if (lacks("bwrap --unshare-all --ro-bind / / true")) GTEST_SKIP() << "needs bubblewrap";
  write("starter.txt", "given");
  zip("all.zip",
      {{"ada_11_501_bot.sh", "secret"},
       {"ben_12_502_bot.sh", "cat ../ada/bot.sh ../../all.zip >seen; echo >../../escaped; true"}});
  take(fmt::format("--command 'sh bot.sh' --build 'cp {} . && sh bot.sh' --sandbox --threads 1",
                   path("starter.txt").string()));
  EXPECT_EQ(files_in("class/ben"), "bot.sh seen starter.txt\n");
  EXPECT_EQ(read("class/ben/seen"), "");
  EXPECT_FALSE(std::filesystem::exists(path("escaped")));
}

TEST_F(Download, HasARowForEveryoneOnTheClassList) {
  zip("all.zip", {{"laneada_11_501_bot.sh", ""},
                  {"nunezjose_99_502_bot.sh", ""},
                  {"guest_77_503_bot.sh", ""}});
  write("list.csv",
        "Student,ID,Section\n    Points Possible,,\n\"Lane, Ada\",11,A\nJosé Núñez,,B\n\"Away, "
        "Ben\",12,A\n");
  const JsonValue students = take("--command 'sh bot.sh' --students list.csv");
  EXPECT_EQ(students.size(), 4);
  EXPECT_EQ(students["Lane, Ada"]["folder"], "Lane Ada");
  EXPECT_EQ(students["José Núñez"]["command"], "sh bot.sh");
  EXPECT_EQ(students["Away, Ben"]["problem"], "not submitted");
  EXPECT_THAT(last.err, HasSubstr("'guest' is not on the class list"));
  EXPECT_THAT(read("class/roster.csv"), testing::StartsWith("Student,ID,Section,name,"));
}

TEST_F(Download, ThatIsRepeatedChangesOnlyWhatWasResubmitted) {
  const std::string flags = "--command 'sh bot.sh' --build 'echo >>builds'";
  zip("all.zip", {{"ada_11_501_bot.sh", "1"},
                  {"ben_12_502_bot.sh", "1"},
                  {"ben_12_503_old.txt", ""},
                  {"cai_13_504_bot.sh", "1"}});
  take(flags);
  const std::string roster = read("class/roster.csv");
  write("class/ada/fix.txt", "");
  zip("all.zip", {{"ada_11_501_bot.sh", "1"}, {"ben_12_600_bot-1.sh", "2"}});
  const JsonValue students = take(flags);
  EXPECT_EQ(students["ada"]["submission"], "unchanged");
  EXPECT_EQ(students["ben"]["submission"], "changed");
  EXPECT_EQ(students["cai"]["submission"], "absent");
  EXPECT_EQ(files_in("class/ada"), "bot.sh builds fix.txt\n");
  EXPECT_EQ(read("class/ada/builds"), "\n");
  EXPECT_EQ(files_in("class/ben"), "bot.sh builds\n");
  EXPECT_EQ(read("class/ben/bot.sh"), "2");
  EXPECT_EQ(read("class/roster.csv"), roster);
}

}  // namespace
}  // namespace roundrobin
