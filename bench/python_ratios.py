#!/usr/bin/env python3
"""Measures the Python targets of docs/performance.md, all in one run."""

import contextlib
import importlib
import io
import json
import os
import random
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ratios import PROGRAM, YARDSTICK, Figure, measure_unit

import roundrobin as rr

SOLUTION = Path(__file__).resolve().parents[1] / "docs/examples/solutions/othello_search.py"


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def ratio(slow: Callable[[], object], quick: Callable[[], object]) -> float:
    """They take turns, so that a slow spell of the machine falls on both."""
    return statistics.median(seconds_of(slow) / seconds_of(quick) for _ in range(9))


def built_in_loss(players: str, games: int) -> Figure:
    def from_command_line() -> None:
        with tempfile.TemporaryDirectory() as folder:
            command = [PROGRAM, "run", *players.split(), f"--games={games}", f"--out={folder}"]
            subprocess.run(command, check=True, capture_output=True)

    loss = ratio(lambda: rr.run(players.split(), games=games, quiet=True), from_command_line) - 1
    return Figure(f"time lost by `{players}` in Python", 100 * loss, "%", 5)


def discs(board: rr.Board) -> int:
    return sum(board.cells)


def evaluation_gain() -> Figure:
    solution = f"bot:cmd={shlex.join([sys.executable, str(SOLUTION)])} alphabeta 4 discs"
    ours = rr.player("alphabeta", depth=4, eval=discs)
    with tempfile.TemporaryDirectory() as folder:
        result = rr.run({"solution": solution, "ours": ours}, games=20, out=folder, quiet=True)
        timing = json.loads(Path(folder, "timing.json").read_text(encoding="utf-8"))["players"]
    slow, quick = (
        times["seconds"] / times["timed_moves"] / (row["boards"] / row["turns"])
        for times, row in zip(timing, result.players)
    )
    work = f"a board over a Python evaluation ({1e6 * quick:.2f} µs), against the worked solution's"
    return Figure(work, slow / quick, "times as fast", 20, True)


def on_our_board(board: rr.Board, depth: int) -> int:
    moves = board.moves()
    if depth == 0 or not moves:
        return len(moves)
    return max(-on_our_board(board.after(move), depth - 1) for move in moves)


def on_their_state(state: Any, depth: int) -> int:
    moves = state.legal_actions()
    if depth == 0 or not moves:
        return len(moves)
    return max(-on_their_state(state.child(move), depth - 1) for move in moves)


def board_gain() -> Figure:
    """Minimax with the number of moves as its evaluation, which both can give at no extra cost."""
    game = importlib.import_module("pyspiel").load_game("othello")
    board, state = rr.board("othello"), game.new_initial_state()
    chance = random.Random(1)
    for _ in range(12):
        move = chance.choice(board.moves())
        board, state = board.after(move), state.child(state.string_to_action(move))
    if on_our_board(board, 4) != on_their_state(state, 4):
        raise SystemExit("the two searches disagree")
    gain = ratio(lambda: on_their_state(state, 5), lambda: on_our_board(board, 5))
    return Figure(
        "a Python search on our board, against OpenSpiel's", gain, "times as fast", 3, True
    )


def searches(board: rr.Board) -> str:
    return min(board.moves(), key=lambda move: on_our_board(board.after(move), 2))


def fewest_replies(board: rr.Board) -> str:
    return min(board.moves(), key=lambda move: len(board.after(move).moves()))


def core_gain(strategy: Callable[[rr.Board], str], what: str, games: int) -> Figure:
    def play(threads: int) -> None:
        rr.run({"a": strategy, "b": strategy}, games=games, threads=threads, quiet=True)

    gain = ratio(lambda: play(1), lambda: play(2))
    return Figure(f"two cores against one, {what}", gain, "times", 1.7, True)


def import_time() -> Figure:
    script = (
        "import time; t = time.perf_counter(); import roundrobin; print(time.perf_counter() - t)"
    )
    times = [float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9)]
    return Figure("`import roundrobin`", 1000 * statistics.median(times), "ms", 50)


def frame_time(unit: float) -> Figure:
    pandas = importlib.import_module("pandas")
    with tempfile.TemporaryDirectory() as folder:
        rr.run("a=random", "b=random", games=1_000_000, out=folder, quiet=True)
        times = [seconds_of(lambda: pandas.DataFrame(rr.load(folder).games)) for _ in range(3)]
    return Figure(
        "a million stored games, to a data frame", statistics.median(times) / unit, "U", 5
    )


def interrupt_time() -> Figure:
    """The slowest is a player that sleeps in this process, since nothing can wake it."""
    waits = []
    for threads in (1, 2):
        for slow in ("minimax:depth=30", lambda board: on_our_board(board, 30), sleeps):
            threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
            began = time.perf_counter() + 0.5
            with tempfile.TemporaryDirectory() as folder, contextlib.suppress(KeyboardInterrupt):
                rr.run({"slow": slow}, "random", threads=threads, out=folder, quiet=True)
            waits.append(time.perf_counter() - began)
    return Figure("the longest wait after Ctrl-C", max(waits), "s", 1)


def sleeps(board: rr.Board) -> str:
    time.sleep(2)
    return board.moves()[0]


def figures(unit: float) -> Iterator[Figure]:
    yield import_time()
    yield built_in_loss("diff5 wdiff5", 600)
    yield built_in_loss("a=random b=random", 500_000)
    yield evaluation_gain()
    yield board_gain()
    yield core_gain(searches, "a Python search", 100)
    yield core_gain(fewest_replies, "a one-line strategy", 2000)
    yield frame_time(unit)
    with contextlib.redirect_stderr(io.StringIO()):
        interrupted = interrupt_time()
    yield interrupted


def main() -> int:
    unit = measure_unit(YARDSTICK)
    print(f"Python {sys.version.split()[0]}; U = {unit:.2f} s\n")
    print("| work | measured | target |\n|---|---|---|")
    all_met = True
    for figure in figures(unit):
        print(figure.row(), flush=True)
        all_met &= figure.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
