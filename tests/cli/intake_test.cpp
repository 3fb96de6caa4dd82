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
               fmt::format(R"(cd "{}" && find . ! -type d -printf '%P\n' | LC_ALL=C sort | xargs)",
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
  EXPECT_THAT(last.err, HasSubstr("'guest' matches no one student of the class list"));
  EXPECT_THAT(read("class/roster.csv"), testing::StartsWith("Student,ID,Section,name,"));
  shell("rm -r class");
  write("list.csv", "Full name,ID\nAda Lane,11\n");
  EXPECT_TRUE(take("--command 'sh bot.sh' --students list.csv").contains("Ada Lane"));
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

TEST_F(Download, KeepsAFixUntilItsStudentResubmits) {
  const auto flags = [&](const std::string& shell) {
    return fmt::format("--command '{} bot.sh' --build 'mkdir -p lib && cp {} lib && sh -n bot.sh'",
                       shell, path("given.txt").string());
  };
  write("given.txt", "1");
  zip("all.zip", {{"ada_11_501_bot.sh", "if"}, {"ben_12_502_bot.sh", "true"}});
  EXPECT_THAT(take(flags("sh"))["ada"]["problem"].get<std::string>(), HasSubstr("did not build"));
  write("class/ada/bot.sh", "fixed");
  EXPECT_EQ(take(flags("sh"))["ada"]["command"], "sh bot.sh");
  EXPECT_EQ(take(flags("bash"))["ada"]["command"], "bash bot.sh");
  write("given.txt", "2");
  take(flags("bash"));
  EXPECT_EQ(shell("cat class/ada/bot.sh class/*/lib/given.txt").out, "fixed22");
  zip("all.zip", {{"ada_11_600_bot.sh", "again"}});
  take(flags("bash"));
  EXPECT_EQ(read("class/ada/bot.sh"), "again");
  EXPECT_THAT(last.err, HasSubstr("replaces the folder that you changed"));
}

TEST_F(Download, KeepsAFixWhenAnotherCommandWouldLayItOutOtherwise) {
  write("repos/ada/src/main.py", "theirs");
  write("repos/ada/README", "");
  write("repos/ben/bot.py", "");
  take("--command 'python3 bot.py'", "repos");
  write("class/ada/src/main.py", "fixed");
  const std::string flags = "--command 'python3 bot.py' --command 'python3 main.py'";
  take(flags, "repos");
  EXPECT_EQ(read("class/ada/src/main.py"), "fixed");
  EXPECT_THAT(last.err, HasSubstr("ada: its folder has been changed, and is built as it stands"));
  shell("rm -r class/ada");
  EXPECT_EQ(take(flags, "repos")["ada"]["command"], "python3 main.py");
}

TEST_F(Download, KeepsAProblemThatTheUserWrote) {
  zip("all.zip", {{"ada_11_501_bot.sh", ""}});
  take();
  edit("class/roster.csv", "sh bot.sh,", ",withdrawn");
  EXPECT_EQ(take()["ada"]["problem"], "withdrawn");
}

TEST_F(Download, TakesALaterCopyUnderAnyOfItsNames) {
  Files files = {{"zed_9_900_bot.py", "old"}, {"zed_9_901_bot_v2.py", "new"}};
  for (int id = 1; const std::string name : {"bot (1).py", "bot-1-1.py", "bot(2)-1.py",
                                             "bot-8f14e45f-ceea-467f-a0e6-1c2b3d4e5f60.py"}) {
    files.emplace_back(fmt::format("s{0}_{0}_500_bot.py", id), "old");
    files.emplace_back(fmt::format("s{0}_{0}_600_{1}", id, name), "new");
    files.emplace_back(fmt::format("s{0}_{0}_501_mybot.py", id), "old");
    files.emplace_back(fmt::format("s{0}_{0}_601_my{1}", id++, name), "er");
  }
  zip("all.zip", files);
  take("--command 'python3 bot.py'");
  EXPECT_EQ(shell("cat class/s?/*").out, "newernewernewernewer");
  EXPECT_THAT(last.err, HasSubstr("'bot_v2.py' came later than 'bot.py'"));
}

TEST_F(Download, SaysWhatItHadToGuess) {
  zip("v1.zip", {{"bot.py", "1"}});
  zip("v2.zip", {{"bot.py", "2"}});
  zip("all.zip", {{"Ada_1_assignsubmission_file_/v1.zip", "@v1.zip"},
                  {"Ada_1_assignsubmission_file_/v2.zip", "@v2.zip"},
                  {"Eve_5_assignsubmission_file_/v9.zip", "@v1.zip"},
                  {"Eve_5_assignsubmission_file_/v10.zip", "@v2.zip"},
                  {"Fay_6_assignsubmission_file_/work.zip", "@v1.zip"},
                  {"Fay_6_assignsubmission_file_/work (1).zip", "@v2.zip"},
                  {"Ben_2_assignsubmission_file_/Bot (1).py", ""},
                  {"Cai_3_assignsubmission_file_/src/bot.py", "open('../data/book.txt')"},
                  {"Cai_3_assignsubmission_file_/data/book.txt", ""},
                  {"dev_4_501_bot.py", "open('book.txt') # book-keeping"},
                  {"dev_4_502_book-1.txt", ""},
                  {"dev_4_503_part-1.npy", "1"},
                  {"dev_4_504_part-2.npy", "2"}});
  const JsonValue students = take("--command 'python3 bot.py'");
  EXPECT_EQ(shell("cat class/Ada/* class/Eve/* class/Fay/*").out, "222");
  EXPECT_EQ(students["Ben"]["problem"], "cannot start: it has none of bot.py");
  EXPECT_EQ(files_in("class/dev"), "book.txt bot.py part.npy\n");
  for (const std::string warning :
       {"that of 'v1.zip' is left out", "'src' becomes the top folder", "'part-1.npy' is left out"})
    EXPECT_THAT(last.err, HasSubstr(warning));
}

TEST_F(Download, HasNoStudentWhoseFilesStopTheRest) {
  zip("all.zip", {{"ada_1_501_agents", ""}, {"ada_1_502_bot.py", ""}, {"ben_2_503_bot.py", ""}});
  const JsonValue students = take("--command 'python3 agents/bot.py'");
  EXPECT_THAT(students["ada"]["problem"].get<std::string>(), HasSubstr("cannot start"));
  EXPECT_EQ(files_in("class/ben"), "agents/bot.py\n");
}

TEST_F(Download, DoesNotCountAVenvAgainstItsStudent) {
  write("../venv.py", R"(import struct, zipfile
with zipfile.ZipFile("ada.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("bot.sh", "")
    archive.writestr("venv/torch.so", "x" * 54321)
stated = open("ada.zip", "rb").read().replace(struct.pack("<I", 54321), struct.pack("<I", 300000000))
open("ada.zip", "wb").write(stated)
)");
  ASSERT_EQ(shell("python3 ../venv.py").exit, 0);
  zip("all.zip", {{"ada_11_501_work.zip", "@ada.zip"}});
  EXPECT_EQ(take()["ada"]["command"], "sh bot.sh");
}

TEST_F(Download, TakesNoDateForAnId) {
  zip("work.zip", {{"bot.sh", ""}});
  zip("all.zip", {{"ada_2024_10_15.zip", "@work.zip"}, {"ben_2024_10_16.zip", "@work.zip"}});
  EXPECT_EQ(take().size(), 2);
}

TEST_F(Download, GoesToNoNamesake) {
  const std::string flags = "--command 'sh bot.sh' --students list.csv";
  const auto row_of = [&](const std::string& id) {
    return shell(fmt::format("grep ^{}, class/roster.csv", id)).out;
  };
  zip("all.zip", {{"annlee_2_501_bot.sh", ""}, {"benway_9_502_bot.sh", ""}});
  write("list.csv", "ID,name\n1,Ann Lee\n2,Ann Lee\n3,Ben Way\n");
  const JsonValue students = take(flags);
  EXPECT_EQ(students["Ann Lee (2)"]["command"], "sh bot.sh");
  EXPECT_EQ(students["Ben Way"]["problem"], "not submitted");
  const std::string rows = row_of("1") + row_of("2");
  write("list.csv", "ID,name\n3,Ben Way\n2,Ann Lee\n1,Ann Lee\n");
  EXPECT_EQ(take(flags).size(), 4);
  EXPECT_EQ(row_of("1") + row_of("2"), rows);

  // Without the site's ids, only a name that nobody shares will do.
  shell("rm -r class");
  write("list.csv", "ID,name\n71,Ann Lee\n72,Ann Lee\n73,Ben Way\n");
  const JsonValue by_name = take(flags);
  EXPECT_EQ(by_name["Ann Lee"]["problem"], "not submitted");
  EXPECT_EQ(by_name["Ben Way"]["command"], "sh bot.sh");
  EXPECT_THAT(last.err, HasSubstr("matched by name"));
}

TEST_F(Download, GoesToNoNamesakeWhoIsListedLater) {
  const std::string flags = "--command 'sh bot.sh' --students list.csv";
  zip("all.zip", {{"annlee_9_501_bot.sh", "other"}, {"benway_3_502_bot.sh", ""}});
  write("list.csv", "ID,name\n3,Ben Way\n");
  take(flags);
  zip("all.zip", {{"annlee_9_501_bot.sh", "other"}, {"annlee_1_503_bot.sh", "hers"}});
  write("list.csv", "ID,name\n3,Ben Way\n1,Ann Lee\n");
  EXPECT_EQ(take(flags)["Ann Lee"]["folder"], "Ann Lee");
  EXPECT_EQ(read("class/Ann Lee/bot.sh"), "hers");

  shell("rm -r class");
  zip("all.zip", {{"annlee_9_501_bot.sh", ""}, {"benway_3_502_bot.sh", ""}});
  take();
  write("list.csv", "ID,name\n71,Ann Lee\n72,Ann Lee\n73,Ben Way\n");
  const JsonValue students = take(flags);
  EXPECT_EQ(students["Ann Lee"]["problem"], "not submitted");
  EXPECT_EQ(students["Ben Way"]["command"], "sh bot.sh");
}

TEST_F(Download, KnowsALoginInALoneRepositoryOrOfDigits) {
  const std::string flags = "--command 'sh bot.sh' --students list.csv";
  write("list.csv", "identifier,github_username,name\nL,lee,\nA,ann-lee,\nN,12345,\n");
  write("repos/hw-1-ann-lee/bot.sh", "");
  EXPECT_EQ(take(flags, "repos")["A"]["command"], "sh bot.sh");
  write("repos/hw-1-12345/bot.sh", "");
  const JsonValue students = take(flags, "repos");
  EXPECT_EQ(students.size(), 3);
  EXPECT_EQ(students["N"]["command"], "sh bot.sh");
  EXPECT_EQ(students["L"]["problem"], "not submitted");
}

}  // namespace
}  // namespace roundrobin
