"""What the program must do alike on Linux, macOS and Windows. It needs only Python."""

import json
import re
import shutil
import socket
import subprocess
import sys
import tarfile
import time
import zipfile

from support import PROGRAM, SOURCE, InScratchFolder

IS_WINDOWS = sys.platform == "win32"

# It plays the first legal move. The child that it starts listens on a port for as long as it lives.
PARENT = """
import json, subprocess, sys, time
child = "import socket, sys, time; s = socket.create_server(('127.0.0.1', 0), backlog=99); " \\
        "print(s.getsockname()[1], flush=True); time.sleep(300)"
if sys.platform != "win32":
    child = "import os; os.setpgid(0, 0); " + child
port = subprocess.Popen([sys.executable, "-c", child], stdout=subprocess.PIPE).stdout.readline()
with open(sys.argv[1], "ab") as ports:
    ports.write(port)
for line in sys.stdin:
    assert sys.argv[2:] != ["crash"]
    if sys.argv[2:] == ["hang"]:
        with open(sys.argv[1], "a") as ports:
            print("hanging", file=ports)
        time.sleep(300)
    print(json.loads(line)["legal"][0], flush=True)
"""

# It fails if it finds what an earlier process wrote, or is given a second game.
WRITER = """
import json, pathlib, sys
book = pathlib.Path("книга/book.txt")
assert book.read_text() == "fresh"
book.write_text("spoilt")
empty = 64
for line in sys.stdin:
    request = json.loads(line)
    assert empty > (empty := request["board"].count("-"))
    print(request["legal"][0], flush=True)
"""

# It runs a command, and presses Ctrl-C for all at its console once its own input ends.
TYPIST = """
import os, signal, subprocess, sys
signal.signal(signal.SIGINT, lambda *unused: None)
run = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
sys.stdin.read()
os.kill(0, getattr(signal, "CTRL_C_EVENT", signal.SIGINT))
sys.exit(run.wait())
"""


def is_listening(port):
    try:
        socket.create_connection(("127.0.0.1", port), 5).close()
    except ConnectionRefusedError:
        return False
    except ConnectionResetError:
        pass
    return True


class System(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copy(SOURCE / "tests/support/mock_bot.py", cls.folder)
        shutil.copy(SOURCE / "docs/examples/kits/othello_bot.py", cls.folder)
        (cls.folder / "parent.py").write_text(PARENT)

    def results(self, *arguments):
        return json.loads(self.roundrobin(*arguments, "--format=json", "--quiet", errors=False))

    def forfeit(self, bot, *flags):
        player = f"x=bot:cmd=python3 {bot}"
        players = self.results("run", "random", player, "--games=2", "--no-save", *flags)["players"]
        return players[1]["first_forfeit"]

    def start(self, *arguments, under=()):
        own_console = subprocess.CREATE_NO_WINDOW if IS_WINDOWS else 0
        process = subprocess.Popen([*under, PROGRAM, *arguments], cwd=self.folder,
                                   creationflags=own_console, start_new_session=True,
                                   stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        self.addCleanup(process.stdin.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, is_so):
        deadline = time.monotonic() + 60
        while not is_so():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def start_endless(self, out, under=()):
        process = self.start("run", "random", "kit=bot:cmd=python3 othello_bot.py",
                             "minimax:depth=30", "--out", out, under=under)
        log = self.folder / out / "games.jsonl"
        self.wait_until(lambda: log.exists() and log.stat().st_size > 500)
        return process

    def ports(self, file):
        ports = [int(port) for port in re.findall(r"\d+", (self.folder / file).read_text())]
        self.assertTrue(ports)
        return ports

    def test_every_game_has_the_signature_that_it_has_on_linux(self):
        rows = (SOURCE / "tests/data/signatures.txt").read_text().splitlines()
        for signature, *arguments in (row.split() for row in rows):
            with self.subTest(arguments):
                self.assertEqual(self.results(*arguments, "--no-save")["signature"], signature)

    def test_folders_from_linux_are_verified_and_played_again(self):
        for game in ("othello", "rummikub"):
            self.roundrobin("verify", SOURCE / "results/baseline" / game)
            self.roundrobin("check", SOURCE / "results/baseline" / game, "--exact")

    def test_programs_play_the_same_games_on_any_number_of_threads(self):
        players = ["kit=bot:cmd=python3 othello_bot.py", "random",
                   f'gtp=gtp:cmd="{PROGRAM}" serve hard --protocol gtp']
        one, three = (self.results("run", *players, "--games=6", "--no-save", "--threads", threads)
                      for threads in "13")
        self.assertEqual(one["signature"], three["signature"])
        self.assertEqual([player["forfeits"] for player in three["players"]], [0, 0, 0])

    def test_a_program_that_misbehaves_forfeits_with_the_cause(self):
        self.assertIn("no answer in 0.3 s", self.forfeit("mock_bot.py hang", "--move-time=0.3"))
        self.assertIn("status 1 (out of ideas)", self.forfeit("mock_bot.py exit"))
        self.assertIn("limit of 100 MB", self.forfeit("mock_bot.py memory", "--memory=100M"))
        self.assertIn("flush", self.forfeit("mock_bot.py unflushed", "--move-time=0.5"))
        self.assertIn("without a newline", self.forfeit("mock_bot.py flood"))

    def test_no_child_outlives_a_run(self):
        (self.folder / "ended").touch()
        self.assertIsNone(self.forfeit("parent.py ended"))
        self.assertIn("status 1", self.forfeit("parent.py ended crash"))
        self.wait_until(lambda: not any(map(is_listening, self.ports("ended"))))

    def test_no_child_outlives_a_run_that_is_killed(self):
        (self.folder / "killed").touch()
        run = self.start("run", "random", "bot:cmd=python3 parent.py killed hang", "--no-save")
        self.wait_until(lambda: "hanging" in (self.folder / "killed").read_text())
        self.assertTrue(any(map(is_listening, self.ports("killed"))))
        run.kill()
        self.wait_until(lambda: not any(map(is_listening, self.ports("killed"))))

    def test_each_game_gets_a_fresh_copy_of_a_folder(self):
        (self.folder / "Zoë 😀/книга").mkdir(parents=True)
        (self.folder / "Zoë 😀/книга/book.txt").write_text("fresh")
        (self.folder / "Zoë 😀/李.py").write_text(WRITER, encoding="utf-8")
        said = self.roundrobin("run", "random", "Zoë=bot:dir=Zoë 😀,cmd=python3 李.py", "--games=4",
                               "--threads=1", "--out=结果 😀")
        self.assertNotIn("fail", said)
        self.assertEqual({game["end"] for game in self.games("结果 😀")}, {"normal"})

    def test_a_killed_run_resumes_to_the_same_games(self):
        plan = ["run", "random", "alphabeta:depth=6", "--games=400"]
        run = self.start(*plan, "--threads=1", "--out=part")
        log = self.folder / "part/games.jsonl"
        self.wait_until(lambda: log.exists() and log.stat().st_size > 0)
        run.kill()
        run.wait()
        self.assertLess(log.read_bytes().count(b"\n"), 400)
        self.roundrobin("run", "--resume", "part")
        self.roundrobin(*plan, "--out=whole")
        self.assertEqual(log.read_bytes(), (self.folder / "whole/games.jsonl").read_bytes())

    def test_a_folder_in_use_can_be_read_but_not_resumed(self):
        self.start_endless("busy")
        self.assertIn("unfinished", self.roundrobin("verify", "busy"))
        self.assertIn("another run", self.roundrobin("run", "--resume", "busy", exits=(2,)))

    def test_an_interrupt_keeps_the_games(self):
        run = self.start_endless("stopped", under=[sys.executable, "-c", TYPIST])
        run.stdin.close()
        self.assertEqual(run.wait(60), 130)
        self.assertIn("unfinished", self.roundrobin("verify", "stopped"))
        self.assertEqual({game["end"] for game in self.games("stopped")}, {"normal"})

    def test_a_late_player_and_a_new_baseline_replace_the_files(self):
        self.roundrobin("run", "random", "hard", "--games=4", "--out=grown")
        self.roundrobin("report", "grown")
        self.roundrobin("run", "--resume", "grown", "--games=8")
        self.roundrobin("run", "random", "hard", "easy", "--games=8", "--reuse=grown", "--out=more")
        self.roundrobin("run", "random", "hard", "easy", "--games=8", "--reuse=grown",
                        "--out=grown")
        self.assertIn("24 games", self.roundrobin("verify", "grown"))
        self.roundrobin("check", "more", "--with=hard=wdiff3", "--update")
        self.assertIn("24 games", self.roundrobin("verify", "more"))

    def test_a_report_is_written_over_the_last(self):
        self.roundrobin("run", "Zoë=random", "hard", "--games=4", "--out=réport")
        for _ in range(2):
            self.roundrobin("report", "réport")
        page = (self.folder / "réport/report/index.html").read_bytes()
        self.assertIn("Zoë".encode(), page)
        self.assertNotIn(b"\r", page)

    def test_files_are_read_as_windows_saves_them(self):
        for encoding in ("utf-16", "utf-16-be", "utf-8-sig", "cp1252"):
            text = '{"players": ["Zoë’s=random", "hard"],\r\n"games": 2}\r\n'  # noqa: RUF001
            (self.folder / "plan.json").write_bytes(text.encode(encoding))
            players = self.results("run", "--config=plan.json", "--no-save")["players"]
            self.assertEqual(players[0]["name"], "Zoë’s", encoding)  # noqa: RUF001

    def test_a_class_is_unpacked_built_and_played(self):
        (self.folder / "download").mkdir()
        kit = self.folder / "othello_bot.py"
        with zipfile.ZipFile(self.folder / "download/zoë.zip", "w", zipfile.ZIP_DEFLATED) as packed:
            packed.write(kit, "作业/source.py")
            packed.writestr("作业/données.txt", "x")
        for kind in ("gz", "bz2", "xz"):
            with tarfile.open(self.folder / f"download/{kind}.tar.{kind}", f"w:{kind}") as packed:
                packed.add(kit, "source.py")
        self.roundrobin("intake", "download", "--out=class", "--command=python3 bot.py", "--build",
                        "copy source.py bot.py" if IS_WINDOWS else "cp source.py bot.py")
        self.assertEqual(len(list(self.folder.glob("class/**/données.txt"))), 1)
        players = self.results("run", "--roster=class/roster.csv", "--games=2", "--no-save")
        self.assertEqual([each["forfeits"] for each in players["players"]], [0, 0, 0, 0])

    def test_no_file_of_a_zip_is_lost_in_silence(self):
        with zipfile.ZipFile(self.folder / "old.zip", "w") as packed:
            for name in ("Ann/bot.py", "Ann/Util.py", "Ann/util.py", "Jos@/bot.py", "M##/bot.py"):
                packed.writestr(name, "")
        # As Explorer and a Mac write names, neither saying how. CRCs do not cover them.
        old = (self.folder / "old.zip").read_bytes()
        for name, mark, letter in (("José", b"Jos@/", "cp850"), ("Mü", b"M##/", "utf-8")):
            (self.folder / "old.zip").write_bytes(old.replace(mark, f"{name}/".encode(letter)))
            said = self.roundrobin("intake", "old.zip", "--out", letter, "--command=python3 bot.py")
            self.assertTrue((self.folder / letter / name / "bot.py").exists(), said)
        files = list((self.folder / "cp850/Ann").iterdir())
        self.assertEqual(len(files) + said.count("util.py' is left out"), 3, said)

    def test_any_name_gets_a_folder_of_its_own(self):
        rows = [f"{name},python3 othello_bot.py" for name in ("Ada", "ada", "Con", "Al Smith Jr.")]
        (self.folder / "names.csv").write_text("\n".join(["name,command", *rows]))
        (self.folder / "rubric.csv").write_text("opponent,score,points\nrandom,1,1\n")
        self.roundrobin("grade", "--roster=names.csv", "--rubric=rubric.csv", "--games=2",
                        "--max-games=2", "--out=marks")
        folders = {each.name.lower() for each in (self.folder / "marks/feedback").iterdir()}
        self.assertEqual(len(folders), 4)
        self.assertFalse(any(name == "con" or name.endswith(".") for name in folders), folders)

    def test_an_adapter_seats_a_students_file(self):
        shutil.copytree(SOURCE / "tests/support/students", self.folder / "student")
        player = "bot:adapter=kaggle,dir=student,cmd=python3 kaggle.py"
        results = self.results("run", "random", player, "--game=connect4", "--games=4", "--no-save")
        self.assertEqual([each["forfeits"] for each in results["players"]], [0, 0])


class WithoutSandbox(InScratchFolder):
    """For every build but Linux's own."""

    def test_the_sandbox_is_refused(self):
        said = self.roundrobin("run", "random", "hard", "--sandbox", exits=(2,))
        self.assertIn("only Linux has", said)
