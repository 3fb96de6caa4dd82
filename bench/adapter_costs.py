"""What each adapter adds to a move: its students replay two games that a plain bot has played."""

import json
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

PLAIN = """import json, sys
for line in sys.stdin: print(json.loads(line)["legal"][0], flush=True)"""

# In each, MOVES[seat][ply] is (row, column).
IN_PYTHON = {
    "toronto": """seat = int(input()[0]) - 1
while True:
    discs = sum(map(int, input().split()[1:])); input(); print(*MOVES[seat][discs - 4][::-1])""",
    "mcgill": """class StudentAgent:
    def step(self, board, own, other): return MOVES[own - 1][len(board.nonzero()[0]) - 4]""",
    "sustech": """class AI:
    def __init__(self, size, colour, time): self.moves = MOVES[colour > 0]
    def go(self, board): self.candidate_list = [self.moves[len(board.nonzero()[0]) - 4]]""",
    "kaggle": "def agent(seen): return MOVES[seen.mark - 1][seen.step][1]",
    "tjhsst": """class Strategy:
    def best_strategy(self, board, own, move, running):
        row, column = MOVES[own == "o"][60 - board.count(".")]; move.value = 8 * row + column""",
}

Moves = list[list[tuple[int, int]]]


def student(adapter: str, python: str, moves: Moves, movers: list[list[int]]) -> tuple[str, str]:
    """The start of its command, and its code."""
    if adapter in IN_PYTHON:
        return f"{python} student.py", f"MOVES = {moves}\n{IN_PYTHON[adapter]}\n"
    if adapter == "paip":
        games = (" ".join(str(10 * row + column + 11) for row, column in each) for each in moves)
        code = "(defun f (own board) (aref #2a(({}) ({})) (1- own) (- 60 (count 0 board))))"
        return "sbcl --script student.lisp", code.format(*games)
    turns: list[list[str]] = [[], []]
    for seat in 0, 1:
        for ply, (row, column) in enumerate(moves[seat]):
            if movers[seat][ply] == seat:
                turns[seat].append(f"'{column} {row}'")
            elif ply and movers[seat][ply - 1] != seat:
                turns[seat].append("'-1 -1'")
    code = 'if [ $1 = Black ]; then set -- {}; else set -- {}; fi; echo; for move; do read a; '
    return "sh student.sh", (code + 'echo "$move"; done; read a').format(*map(" ".join, turns))


def added_seconds(program: str, python: str) -> Iterator[tuple[str, float]]:
    """By adapter, for a move of a whole run on one thread. `python` must have numpy."""
    for adapter in [*IN_PYTHON, "caltech", *(["paip"] if shutil.which("sbcl") else [])]:
        with tempfile.TemporaryDirectory() as scratch:
            yield adapter, _added_by(adapter, program, python, Path(scratch))


def _added_by(adapter: str, program: str, python: str, scratch: Path) -> float:
    game = "connect4" if adapter == "kaggle" else "othello"
    count = 20 if adapter == "tjhsst" else 400

    def play(player: str, games: int) -> tuple[float, list[str]]:
        shutil.rmtree(scratch / "out", ignore_errors=True)
        flags = f"--game {game} --games {games} --openings none --record moves --threads 1"
        opponent = "alphabeta:depth=1"
        words = [program, "run", f"x={player}", opponent, *shlex.split(flags), "--out=out"]
        began = time.perf_counter()
        subprocess.run(words, cwd=scratch, check=True, capture_output=True)
        return time.perf_counter() - began, (scratch / "out/games.jsonl").read_text().splitlines()

    (scratch / "own").mkdir()
    (scratch / "own/plain.py").write_text(PLAIN)
    plain = f"bot:dir=own,cmd={python} plain.py"
    games = [json.loads(line) for line in play(plain, 2)[1]]
    texts = [each["moves"] for each in games]
    if game == "othello":
        moves = [[(int(y) - 1, ord(x) - ord("a")) for x, y in zip(t[::2], t[1::2])] for t in texts]
    else:
        moves = [[(0, int(column) - 1) for column in text] for text in texts]
    command, code = student(adapter, python, moves, [each["move_seats"] for each in games])
    (scratch / "own" / command.split()[-1]).write_text(code)
    added = []
    for _ in range(3):
        adapted, lines = play(f"bot:adapter={adapter},dir=own,cmd={command}", count)
        if [json.loads(line)["moves"] for line in lines[-2:]] != texts:
            raise SystemExit(f"{adapter} played other games: {lines[-1]}")
        added.append(adapted - play(plain, count)[0])
    turns: int = games[0]["turns"][0] + games[1]["turns"][1]
    return sorted(added)[1] / (count / 2 * turns)
