"""Each gives an exception or a forfeit that names the cause."""

import os
import random
import signal
import subprocess
import sys
import threading
import time

import pytest
from samples import Nim, first, forfeit_of, signature

import roundrobin as rr


def divides(board):
    return 1 / 0


def recurses(board):
    return recurses(board)


def spins(board):
    while True:
        try:
            sum(range(1000))
        except Exception:
            pass


def searching(evaluate):
    return rr.player("alphabeta", eval=evaluate)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "mine, end, cause",
    [
        (lambda board: None, "illegal", "it returned None (NoneType)"),
        (lambda board: (2, 3), "illegal", "it returned (2, 3) (tuple)"),
        (lambda board: board.moves(), "illegal", "(list)"),
        (lambda board: "d4", "illegal", "d4 is illegal"),
        (lambda board: "\ud800", "illegal", "is not a square"),
        (lambda board: (first(board), "good"), "crash", "the value 'good' (str)"),
        (lambda board: board.after("d4"), "crash", "d4 is illegal"),
        (lambda board: sys.exit(3), "crash", "SystemExit: 3"),
        (lambda board: rr.run(), "crash", "cannot start games of its own"),
        (divides, "crash", "ZeroDivisionError: division by zero (test_mistakes.py, line"),
        (recurses, "crash", "RecursionError"),
        (searching(divides), "crash", "ZeroDivisionError"),
        (searching(lambda board: float("nan")), "illegal", "the evaluation returned NaN"),
        (searching(lambda board: "3"), "illegal", "the evaluation returned '3' (str)"),
        (searching(lambda board: None), "illegal", "the evaluation returned None"),
    ],
)
def test_a_players_mistake_forfeits(mine, end, cause, threads, capsys):
    forfeit = forfeit_of(mine, threads=threads)
    assert forfeit["end"] == end
    assert cause in forfeit["cause"]
    assert "mine forfeited 2 of 2 games" in capsys.readouterr().err


def test_an_exception_costs_only_its_game_and_keeps_its_traceback():
    def as_white(board):
        return divides(board) if board.to_move else first(board)

    result = rr.run(as_white, "random", games=10)
    assert result.players[0]["forfeits"] == 5
    traceback = result.games[1]["forfeits"][0]["stderr"]
    assert "in as_white" in traceback and "return 1 / 0" in traceback


@pytest.mark.parametrize("call", [rr.run, rr.sprt, rr.compare])
@pytest.mark.parametrize("mine", [divides, searching(divides)])
def test_debug_raises_the_exception_itself(call, mine):
    with pytest.raises(ZeroDivisionError) as raised:
        call(mine, "random", debug=True)
    assert raised.traceback[-1].name == "divides"
    assert isinstance(raised.traceback[-1].locals["board"], rr.Board)
    with pytest.raises(rr.InputError, match="d4 is illegal"):
        call(lambda board: "d4", "random", debug=True)


@pytest.mark.parametrize(
    "mine, threads",
    [(spins, 1), (spins, 2), (searching(spins), 2), (lambda board: time.sleep(1000), 2)],
)
def test_a_player_that_hangs_runs_out_of_time(mine, threads):
    forfeit = forfeit_of(mine, threads=threads, move_time="50ms")
    assert forfeit["end"] == "timeout"
    assert "it took over 0.05s" in forfeit["cause"]
    assert "test_mistakes.py" in forfeit["stderr"]


@pytest.mark.parametrize(
    "ends, cause",
    [(lambda: os._exit(7), "exit status 7"), (lambda: os.kill(os.getpid(), 9), "signal 9")],
)
def test_a_dead_worker_stops_the_run_and_not_the_interpreter(ends, cause):
    with pytest.raises(
        rr.RunFailure, match=rf"game 0 \(mine against random\).*{cause}.*resume='r'"
    ):
        rr.run({"mine": lambda board: ends()}, "random", threads=2, out="r")
    assert rr.run(
        {"mine": lambda board: first(board)}, "random", resume="r", assume_unchanged=True
    ).is_finished


class Endless(Nim):
    def after(self, move):
        return Endless(self.left, 1 - self.to_move)


class ChangesItself(Nim):
    def after(self, move):
        self.left -= int(move)
        return ChangesItself(self.left, 1 - self.to_move)


class SharesAList(Nim):
    def __init__(self, taken=None):
        self.taken = taken or [0]
        super().__init__(9 - sum(self.taken), (len(self.taken) + 1) % 2)

    def after(self, move):
        taken = self.taken if self.left < 5 else list(self.taken)
        taken.append(int(move))
        return SharesAList(taken)


def nim_with(**members):
    return type("Broken", (Nim,), members)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("rival", ["random", "alphabeta", "mcts:playouts=20"])
@pytest.mark.parametrize(
    "game, cause",
    [
        (Endless, "has not ended after 10000 moves"),
        (ChangesItself, r"after\(\) changed its own state, in self.left"),
        (SharesAList, r"after\(\) changed its own state, in self.taken"),
    ],
)
def test_a_game_that_breaks_its_promises_stops_the_run(game, cause, rival, threads):
    with pytest.raises(rr.RunFailure, match=cause):
        rr.run({"a": rival, "b": "random"}, game=game, threads=threads)


@pytest.mark.parametrize(
    "members, cause",
    [
        ({"after": lambda self, move: self}, "returned its own state"),
        ({"after": lambda self, move: None}, r"after\(\) returned None"),
        ({"after": lambda self, move: 1 / 0}, "ZeroDivisionError.*test_mistakes.py"),
        ({"after": lambda self, move: Nim(3, 2)}, "to_move is 2"),
        ({"moves": lambda self: [1, 2]}, r"moves\(\) gave 1 \(int\)"),
        ({"moves": lambda self: {"1"}}, "return a list"),
        ({"moves": lambda self: None}, r"moves\(\) returned None"),
        ({"moves": lambda self: ["1 "] if self.left else []}, "one word"),
        ({"after": lambda self, move: Nim(random.randrange(3), 1)}, "it draws random numbers"),
        ({"scores": lambda self: 1}, r"scores\(\) returned 1"),
        ({"scores": lambda self: (0.2, 0.1)}, "scale them"),
        ({"scores": rr.Game.scores}, r"has no scores\(\)"),
        ({"evaluate": lambda self: float("nan")}, "NaN"),
        ({"__str__": lambda self: 5}, "TypeError"),
    ],
)
def test_a_games_mistake_is_no_players_fault(members, cause):
    with pytest.raises(rr.RunFailure, match=cause):
        rr.run("alphabeta", "random", game=nim_with(**members), games=2)


def test_a_game_that_fails_in_a_players_lookahead_is_not_that_players_forfeit():
    def after(self, move):
        return type(self)(self.left - 1, 1 - self.to_move) if move == "1" else 1 / 0

    game = nim_with(after=after)
    with pytest.raises(rr.RunFailure, match="the game failed: ZeroDivisionError"):
        rr.run(lambda state: state.after("2") and "1", first, game=game)
    result = rr.run(lambda state: state.after("illegal") and "1", first, game=game, games=2)
    assert result.players[0]["forfeits"] == 2


def test_a_game_that_hangs_stops_the_run():
    with pytest.raises(rr.RunFailure, match="one call of it took over 10s"):
        rr.run("random", "mcts", game=nim_with(scores=lambda self: time.sleep(1000)), threads=2)


def test_a_strategy_may_not_change_a_state():
    def cheats(state):
        state.left = 1
        return "1"

    assert "the state that it was given changed, in left" in forfeit_of(cheats, game=Nim)["cause"]


@pytest.mark.parametrize(
    "players, settings, cause",
    [
        ([rr.player("alphabeta", dept=4)], {}, "unknown option 'dept'; did you mean 'depth'"),
        ([rr.player("alphabeta", depth=-1)], {}, "depth"),
        ([rr.player("random", eval=first)], {}, "unknown option"),
        ([rr.player(first, depth=4)], {}, "unexpected keyword argument 'depth'"),
        ([rr.player("diff3", eval=first, convention="paip")], {}, "needs convention=course"),
        ([lambda: "d3"], {}, "cannot be called with a board"),
        ([Nim], {}, "is no function"),
        ([3], {}, r"3 \(int\) is no player"),
        (["alphabta"], {}, "did you mean 'alphabeta'"),
        (["wdiff1"], {"thread": 3}, "unknown setting 'thread'; did you mean 'threads'"),
        (["wdiff1"], {"games": 2.5}, "games"),
        (["wdiff1"], {"game": "chess"}, "unknown game"),
        (["mcts"], {"game": Nim()}, "give its class"),
        (["mcts"], {"game": int}, "is no game"),
        (["mcts"], {"game": Nim, "rules": {"heap": 3}}, "unexpected keyword argument 'heap'"),
        (["mcts"], {"debug": True, "threads": 2}, "leave threads out"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(players, settings, cause):
    with pytest.raises(rr.InputError, match=cause):
        rr.run([*players, "random"], **settings)
    assert os.listdir() == []


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("slow", [spins, searching(spins), "minimax:depth=30"])
def test_ctrl_c_keeps_what_was_played(slow, threads, capsys):
    def interrupt():
        while not os.path.exists("r/games.jsonl") or os.path.getsize("r/games.jsonl") == 0:
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        rr.run("random", first, slow, games=2, threads=threads, move_time="1h", out="r")
    while "repeat the call with resume='r'" not in capsys.readouterr().err:
        time.sleep(0.01)  # on a machine so busy that the call returned first
    kept = rr.load("r")
    assert not kept.is_finished
    assert kept.games and all(game["end"] == "normal" for game in kept.games)
    assert signature(first) == signature(first, threads=1)


EXITS = """
import os, threading, time, roundrobin as rr

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(1.5)

def sleeps(board):
    if {interrupts}:
        os.kill(os.getpid(), 2)
    time.sleep(2)

last = SlowToGo()
play = lambda: rr.run(sleeps, "random", threads={threads}, out="r")
try:
    play() if {interrupts} else threading.Thread(target=play, daemon=True).start()
    time.sleep(0.3)
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("interrupts, threads", [(True, 1), (False, 1), (False, 2)])
def test_the_interpreter_may_exit_while_a_player_sleeps(interrupts, threads):
    script = EXITS.format(interrupts=interrupts, threads=threads)
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
