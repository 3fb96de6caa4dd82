import math
import os
import random
import sys

import numpy
import pytest
from samples import SOURCE, any_move, discs, first, signature

import roundrobin as rr


@pytest.mark.parametrize("game", ["othello", "connect4", "kalah", "rummikub"])
def test_built_in_players_have_the_command_lines_signature_and_files(game, native):
    players = ["random", "greedy" if game == "rummikub" else "alphabeta-random:depth=1..2"]
    result = rr.run(players, game=game, games=10, seed=5, out="python")
    ran = native(
        "run", *players, f"--game={game}", "--games=10", "--seed=5", "--out=native", "--format=json"
    )
    assert result.signature == ran.json()["signature"]
    for name in ("manifest.json", "games.jsonl", "summary.json"):
        assert (result.folder / name).read_bytes() == (
            result.folder.parent / "native" / name
        ).read_bytes()


@pytest.mark.parametrize("threads", [1, 2])
def test_an_evaluation_equal_to_discs_plays_diff3s_games_with_the_same_boards(threads):
    def games(mine):
        return rr.run({"a": mine, "b": "wdiff1"}, games=40, record="moves", threads=threads).games

    assert games(rr.player("alphabeta", depth=3, eval=discs)) == games("diff3")


@pytest.mark.parametrize("rules", [{}, {"size": 6}])
@pytest.mark.parametrize(
    "search",
    [
        "minimax:depth=2",
        "alphabeta:ties=random",
        "alphabeta:order=eval",
        "negascout:order=killer",
        "mtdf:depth=4",
        "alphabeta:boards=300,table=1",
    ],
)
def test_every_search_takes_an_evaluation(search, rules):
    mine, built_in = (rr.player(search, eval=each) for each in (discs, "discs"))
    assert signature(mine, rules=rules) == signature(built_in, rules=rules)


def test_an_evaluation_works_in_kalah():
    def store(board):
        return board.cells[6] + board.cells[13]

    assert signature(rr.player("alphabeta", eval=store), game="kalah") == signature(
        "alphabeta", game="kalah"
    )


def test_an_evaluation_knows_whose_turn_it_is():
    def lead(board):
        scores = board.scores()
        return scores[board.to_move] - scores[1 - board.to_move]

    seen = []
    spy = rr.player("diff1", eval=lambda board: seen.append(board) or 0)
    rr.run(spy, "random", games=2, openings="none", threads=1)
    assert seen[0] == rr.board().after("d3") and seen[0].to_move == 1
    assert signature(rr.player("diff3", eval=lead)) == signature("diff3")


@pytest.mark.parametrize(
    "change",
    [
        lambda n: n / 64,
        lambda n: n * 10**9,
        lambda n: n * 1e-5,
        lambda n: n**3 / 7,
        lambda n: n + math.copysign(0.5, n) * (abs(n) > 15),  # whole numbers, until late in a game
        numpy.float32,
    ],
)
def test_real_values_keep_their_order(change):
    mine = rr.player("diff3", ties="random", eval=lambda board: change(discs(board)))
    assert signature(mine) == signature("diff3:ties=random")


def test_any_two_numbers_that_differ_in_four_digits_are_told_apart():
    chance = random.Random(7)
    start = rr.board()
    for _ in range(40):
        is_usual = chance.random() < 0.5
        size = 10 ** (chance.uniform(-6, 9) if is_usual else chance.uniform(-300, 300))
        low = size * chance.choice((-1, 1))
        high = low + size * (1e-4 if is_usual else 0.02)

        def prefers_e6(board, values=(low, high)):
            return -values[board == start.after("e6")]

        mine = rr.player("diff1", eval=prefers_e6)
        result = rr.run(mine, "random", games=2, openings="none", threads=1)
        assert result.games[0]["moves"].startswith("e6"), low


def test_a_strategy_counts_its_boards_and_may_give_a_value():
    def most_discs(board):
        def lead(move):
            after = board.after(move)
            sign = 1 if after.to_move == board.to_move else -1
            value = sign * discs(after)
            return value if after.moves() else 10**6 * ((value > 0) - (value < 0))

        values = {move: lead(move) for move in board.moves()}
        return max(values.items(), key=lambda each: each[1])

    mine = rr.compare("minimax:depth=1,eval=discs", most_discs, sample=50).players
    assert mine[1]["boards"] == mine[0]["boards"]
    assert mine[1]["same_move"] == mine[1]["same_value"] == 1


def test_compare_gives_its_depth_to_any_function_that_takes_one():
    def tells(board, depth=None):
        return first(board), depth

    def needs(board, depth):
        return first(board), depth

    rows = rr.compare(lambda board: (first(board), 2), tells, needs, depth=2, sample=3).players
    assert [row["same_value"] for row in rows] == [1, 1, 1]


def test_keyword_arguments_are_options():
    def nth(board, n=0, table=None):
        return board.moves()[(table or [0, -1])[n]]

    result = rr.run(
        rr.player(nth, n=range(2)), rr.player(nth, table=[-1]), games=2, openings="none"
    )
    assert [(row["name"], row["spec"]) for row in result.players] == [
        ("nth:n=0", "python:code=nth,n=0"),
        ("nth:n=1", "python:code=nth,n=1"),
        ("nth-2", "python:code=nth-2,n=0"),
    ]
    assert signature(rr.player(nth, n=1)) == signature(rr.player(nth, table=[-1])) != signature(nth)

    numbered = rr.run(rr.player(nth, n=numpy.int64(1)), "random", games=2)
    assert numbered.players[0]["name"] == "nth:n=1"

    def scaled(board, sign=-1.0, depth=0):
        return sign * discs(board)

    assert signature(rr.player("diff3", eval=scaled, sign=1)) == signature("diff3")


@pytest.mark.parametrize("threads", [1, 2])
def test_a_class_gives_a_fresh_instance_for_each_game(threads):
    class Remembers:
        def __init__(self):
            self.empty = 64

        def __call__(self, board):
            assert board.cells.count(0) < self.empty
            self.empty = board.cells.count(0)
            return first(board)

    class Counts:
        calls = 0

        def evaluate(self, board):
            self.calls += 1
            return self.calls % 7

    assert signature(Remembers, threads=threads) == signature(first)
    assert signature(Remembers(), threads=threads) == signature(first)
    assert signature(Remembers().__call__, threads=threads) == signature(first)
    counts = rr.player("diff1", eval=Counts)
    assert signature(counts, threads=threads) == signature(counts, threads=3)


@pytest.mark.parametrize(
    "mine",
    [
        any_move,
        lambda board: numpy.random.choice(board.moves()),
        rr.player("alphabeta", depth=1, eval=lambda board: random.random()),
    ],
)
def test_chance_follows_from_the_seed(mine):
    random.seed(3)
    state = random.getstate()
    once = signature(mine, any_move, threads=1, openings="none")
    assert random.getstate() == state
    assert signature(mine, any_move, threads=3, openings="none") == once
    assert signature(mine, any_move, seed=2, openings="none") != once


def test_each_thread_has_a_process_and_all_print_here(capsys):
    def tells(board):
        print("pid", end=" ")
        sys.stdout.buffer.write(b"%d\n" % os.getpid())
        return first(board)

    result = rr.run(tells, "wdiff5", games=30, threads=2)
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == result.players[0]["turns"]
    assert len(set(lines) - {f"pid {os.getpid()}"}) == 2
    for line in set(lines):
        assert not os.path.exists("/proc/" + line.split()[1])


def test_a_function_meets_an_outside_program():
    solution = SOURCE / "docs/examples/solutions/othello_search.py"
    bot = f"bot:cmd={sys.executable} {solution} minimax 1 discs"
    assert signature(first, bot, threads=2) == signature(first, "minimax:depth=1,eval=discs")
