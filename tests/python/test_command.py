import inspect
import os
import signal
import subprocess
import sys
import time
import types
from pathlib import Path

import pytest
from samples import SOURCE, Nim, first, signature, write

import roundrobin as rr

AGENT = "def agent(board, n=0):\n    print('thinking')\n    return board.moves()[n]\n"
JSON = ["--games=6", "--no-save", "--format=json"]


def test_the_command_takes_files(command, native):
    write("agent.py", AGENT)
    write("my_eval.py", "def lead(board):\n    return sum(board.cells)\n")
    ran = command("run", "mine=agent.py", "rival=alphabeta:eval=my_eval.py", *JSON)
    assert ran.json()["signature"] == signature(first, "diff3")
    assert "thinking" in ran.stderr
    rows = command("run", "random", "agent.py:n=-1..0", *JSON).json()["players"]
    assert [(row["name"], row["spec"]) for row in rows[1:]] == [
        ("agent.py:n=-1", "python:code=agent.py,n=-1"),
        ("agent.py:n=0", "python:code=agent.py,n=0"),
    ]
    for words in (["agent.py"], ["alphabeta:eval=my_eval.py"], ["mcts", "--game=nim.py"]):
        assert "this build has no Python" in native("run", "random", *words, exit=2).stderr


def test_a_game_in_a_file_works_with_every_command(command):
    write("nim.py", "import roundrobin as rr\n" + inspect.getsource(Nim))
    write("agent.py", AGENT)
    game = ["--game=nim.py", "--rule=left=9"]
    assert "nim.py (left=9)" in command("run", *game, "--games=2", "--out=r").stdout
    command("run", "--resume=r", "--game=nim.py", "--games=4")
    command("check", "r", "--exact")
    assert command("perft", "3", *game).stdout == "27\n"
    assert (
        command("analyze", "alphabeta:depth=9", *game, "--positions=-", input="2").json()["move"]
        == "3"
    )
    command("solve", "-", *game, input="2")
    command("tree", "alphabeta", *game)
    command("compare", *game, "--sample=5", "--out=c")
    command("report", "c")
    command("doctor", "agent.py", *game)
    command("play", "agent.py", *game, "--no-save", input="1\n" * 9)
    assert "python" in command("list").stdout


@pytest.mark.parametrize(
    "source",
    [
        "def helper(b): return 0\ndef mine(b): return b.moves()[helper(b)]\ndef main(): pass",
        "def other(b): pass\ndef choose_move(b): return b.moves()[0]",
        "from os.path import exists\nclass Agent:\n  def __call__(self, b): return b.moves()[0]",
        "from dataclasses import dataclass\n@dataclass\nclass A:\n  n: 'int' = 0\n"
        "  def choose(self, b): return b.moves()[self.n]",
        "\ufeff# caf\xe9\r\nmine = lambda b: b.moves()[0]\r\nif __name__ == '__main__': 1 / 0\r\n",
    ],
)
def test_the_strategy_in_a_file_is_found(source):
    write("my agent.py", source)
    assert signature(Path("my agent.py")) == signature(first)


@pytest.mark.parametrize(
    "source, cause",
    [
        ("def a(b): pass\ndef c(b): pass", "agent.py has a, c; choose one, as in agent.py@c"),
        ("def a(b): pass\ndef c(b, w): a(b)", "choose one.*Its c cannot be called"),
        ("x = 1", "agent.py has no function of a board"),
        ("def a(b:\n", r"SyntaxError.*agent.py, line"),
        ("\nimport nothing_at_all", r"ModuleNotFoundError.*agent.py, line 2"),
        ("while True: print(input())", "EOFError"),
        ("import roundrobin\nroundrobin.run()", "__main__"),
        ((SOURCE / "docs/examples/kits/othello_bot.py").read_text(), "bot:cmd=python3 agent.py"),
    ],
)
def test_a_file_that_cannot_play_says_why(source, cause):
    write("agent.py", source)
    with pytest.raises(rr.InputError, match=cause):
        rr.run("agent.py", "random")


def test_each_file_has_its_own_neighbours_and_an_edit_counts(command, monkeypatch):
    for folder, index in (("a", 0), ("b", -1)):
        write(f"class/{folder}/utils.py", f"N = {index}")
        write(f"class/{folder}/x.py", "def f(b):\n  import utils\n  return b.moves()[utils.N]")
    expected = signature(first, lambda board: board.moves()[-1])
    monkeypatch.setitem(sys.modules, "utils", callers := types.ModuleType("utils"))
    for threads in (1, 2):
        assert signature("class/a/x.py", "class/b/x.py@f", threads=threads) == expected
    assert sys.modules["utils"] is callers
    write("class/run.json", '{"players": ["mine=a/x.py", "rival=b/x.py@f"], "games": 6}')
    assert (
        command("run", "--config=class/run.json", "--out=r", "--format=json").json()["signature"]
        == expected
    )
    write("class/b/utils.py", "N = -1  # the same moves")
    assert "utils.py has changed" in command("run", "--resume=r", "--games=8", exit=2).stderr
    write("class/b/utils.py", "N = 0")
    assert "rival" in command("check", "r", "--exact", exit=1).stdout
    os.remove("class/a/x.py")
    assert "cannot read class/a/x.py" in command("check", "r", exit=2).stderr


def test_a_file_repeats_its_chance_and_cannot_spoil_the_results(command):
    write(
        "agent.py",
        "import os, random\nN = random.random()\ndef f(b):\n  import numpy\n  os.write(1, b'!')\n"
        "  return b.moves()[int(N * 1e6 + numpy.random.randint(99)) % len(b.moves())]",
    )
    one, two = (command("run", "agent.py", "random", f"--threads={n}", *JSON) for n in (1, 2))
    assert one.json() == two.json() and not one.json()["players"][0]["forfeits"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_command(number):
    write("agent.py", "import os\ndef f(b):\n  open(f'{os.getpid()}.pid', 'w')\n  while True: pass")
    words = ["run", "agent.py", "random", "--threads=2", "--move-time=1h", "--out=r"]
    process = subprocess.Popen([sys.executable, "-m", "roundrobin", *words], start_new_session=True)
    while len(files := list(Path().glob("*.pid"))) < 2:
        time.sleep(0.01)
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert process.wait() == (130 if number == signal.SIGINT else -9)

    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    deadline = time.monotonic() + 60
    while any(is_running(file.stem) for file in files):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_grade_takes_python_opponents_and_students(command):
    write("agent.py", AGENT)
    write("rubric.csv", "opponent,score,points\nrandom,0,1\nagent.py,0,2\n")
    student = f"{sys.executable} -m roundrobin serve wdiff1"
    write("class.csv", "name,command\n" + "".join(f"{name},{student}\n" for name in "abcd"))
    flags = ["--rubric=rubric.csv", "--games=4", "--threads=2", "--format=json"]
    rows = command("grade", "--roster=class.csv", "--out=all", *flags).json()["students"]
    assert [row["points"] for row in rows] == [3] * 4
    write("broken.py", "def agent(:")
    (row,) = command("grade", "Ada=broken.py", "--out=one", *flags).json()["students"]
    assert row["status"] == "cannot start"
    assert "SyntaxError" in Path("one/feedback/Ada/results.json").read_text()
