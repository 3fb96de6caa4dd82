"""Tries the installed package, on any system, with nothing but Python."""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import roundrobin as rr

SOURCE = Path(__file__).resolve().parents[2]


def whim(board):
    return board.moves()[int(random.random() * len(board.moves()))]


def endless(board):
    while True:
        pass


def command(*words):
    ran = subprocess.run([sys.executable, "-m", "roundrobin", *words, "--format=json", "--quiet"],
                         stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for row in (SOURCE / "tests/data/signatures.txt").read_text().splitlines():
        signature, *words = row.split()
        assert command(*words, "--no-save")["signature"] == signature, row

    one, four = (rr.run([whim, "alphabeta"], games=40, threads=threads) for threads in (1, 4))
    assert one.signature == four.signature == "311a373dd333614f", (one.signature, four.signature)

    late = rr.run([endless, "random"], games=2, move_time=0.2)
    assert "forfeit" in str(late.warnings), late.warnings

    agent = Path("Zoë.py").resolve()
    agent.write_text("def agent(board): return board.moves()[0]")
    kit = f'kit=bot:cmd=python3 "{SOURCE}/docs/examples/kits/othello_bot.py"'
    players = command("run", str(agent), kit, "--games=4", "--out=结果")["players"]
    assert [player["forfeits"] for player in players] == [0, 0], players
    rr.load("结果").report()
    assert Path("结果/report/index.html").stat().st_size > 0
    os.chdir(SOURCE)  # or Windows could not remove the folder
print("The package plays, keeps time and reports.")
