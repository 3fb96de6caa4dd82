import dataclasses
import functools
import json
import re
import sys
from pathlib import Path

import pytest
from samples import ConnectFour, Nim, any_move, read_json, signature, write

import roundrobin as rr


@pytest.mark.parametrize("openings", ["none", "random:4"])
def test_connect_four_as_a_class_plays_the_built_ins_games(openings):
    players = [
        "random",
        "minimax:depth=2",
        "alphabeta:depth=3,ties=random",
        "negascout:deepen",
        "mtdf:depth=3",
        "mcts:playouts=10",
        any_move,
    ]
    mine, built_in = (
        rr.run(players, game=game, games=2, openings=openings, record="moves").games
        for game in (ConnectFour, "connect4")
    )
    for game in mine:
        game["moves"] = game["moves"].replace(" ", "")
        assert game.pop("pictures")[-1].replace("\n", "/") == game["final"] + "/"
        assert game.pop("movers") == [ply % 2 for ply in range(len(game["moves"]))]
    assert mine == built_in


def test_a_search_solves_nim_and_a_strategy_gets_the_state():
    def perfect(state):
        assert isinstance(state, Nim)
        return min(state.moves(), key=lambda move: state.after(move).left % 4)

    result = rr.run(perfect, "alphabeta:depth=21,table=1", game=Nim, games=2)
    assert [game["points"] for game in result.games] == [[1, 0], [1, 0]]
    assert result.games[0]["boards"][0] == 3 * result.games[0]["turns"][0]


def test_frozen_dataclasses_caches_and_half_points_work():
    @dataclasses.dataclass(frozen=True)
    class Drawn(rr.Game):
        left: int = 4
        to_move: int = 0

        @functools.cached_property
        def next(self):
            return dataclasses.replace(self, left=self.left - 1)

        def moves(self):
            yield from ["go"] * (self.left > 0)

        def after(self, move):
            return self.next

        def scores(self):
            return 0.5, 0.5

    game = rr.run("random", "mtdf", game=Drawn, games=2).games[0]
    assert (game["points"], game["turns"]) == ([0.5, 0.5], [4, 0])


def test_a_table_tells_apart_states_that_look_alike():
    hidden = type("Hidden", (Nim,), {"__str__": lambda self: "?"})
    assert signature("mtdf:depth=9", game=hidden) == signature("mtdf:depth=9", game=Nim)


def test_a_table_sees_into_a_game_that_holds_another():
    class Wrapped(rr.Game):
        def __init__(self, inner=None):
            self.inner = inner or Nim()
            self.to_move = self.inner.to_move
            self.cache = {}

        def moves(self):
            return self.inner.moves()

        def after(self, move):
            return self.cache.setdefault(move, Wrapped(self.inner.after(move)))

        def scores(self):
            return dict(enumerate(self.inner.scores()))

    wrapped, plain = (
        rr.run("mtdf:depth=9", "random", game=each, games=6) for each in (Wrapped, Nim)
    )
    assert wrapped.signature == plain.signature
    assert wrapped.players[0]["wins"] == plain.players[0]["wins"]


@pytest.mark.parametrize("kept_in", ["an earlier state", "a function"])
def test_a_table_tells_apart_states_that_differ_only_behind_a_link(kept_in):
    class NoRepeats(Nim):
        """A seat may not take what the other just took."""

        link = None

        def taken(self):
            before = self.link() if callable(self.link) else self.link
            return before.left - self.left if before else 0

        def moves(self):
            return [n for n in super().moves() if int(n) != self.taken()]

        def evaluate(self):
            return -self.taken()

        def after(self, move):
            state = super().after(move)
            state.link = (lambda: self) if kept_in == "a function" else self
            return state

    def value(search, depth):
        run = rr.run(f"{search}:depth={depth}", "random", game=NoRepeats, **once)
        return run.games[0]["move_values"][0]

    once = {"games": 2, "record": "moves", "threads": 1}
    for depth in range(2, 7):
        assert value("mtdf", depth) == value("alphabeta", depth), depth


def test_any_argument_can_be_a_rule():
    class Heaps(Nim):
        def __init__(self, heaps, to_move=0):
            super().__init__(sum(heaps), to_move)

        def after(self, move):
            return Heaps([self.left - int(move)], 1 - self.to_move)

    mine = signature("mcts:playouts=9", game=Heaps, rules={"heaps": (4, 5)})
    assert mine == signature("mcts:playouts=9", game=Nim, rules={"left": 9})


def test_a_bot_plays_a_class():
    write(
        "bot.py",
        "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)",
    )
    result = rr.run({"bot": f"bot:cmd={sys.executable} bot.py", "b": "random"}, game=Nim, games=4)
    assert [row["forfeits"] for row in result.players] == [0, 0]
    assert result.games[0]["moves"].split()[::2] == ["1"] * result.games[0]["turns"][0]


def test_a_run_resumes_and_is_checked_with_the_class():
    run = functools.partial(rr.run, "random", any_move, game=Nim, rules={"left": 12})
    run(games=4, openings="random:2", out="r")
    assert run(games=30, resume="r").signature == run(games=30, openings="random:2").signature
    assert rr.load("r").signature == run(games=30, openings="random:2", reuse="r").signature
    assert rr.check("r", {"any_move": any_move}, game=Nim, exact=True).passed
    with pytest.raises(rr.InputError, match="pass it again"):
        rr.run(resume="r", games=40)
    changed = type("Nim", (Nim,), {"scores": lambda self: (1 - self.to_move, self.to_move)})
    for stored in ("resume", "reuse"):
        again = functools.partial(run, game=changed, games=40, openings="random:2", **{stored: "r"})
        with pytest.raises(rr.InputError, match="the game's Nim has changed"):
            again()
        with pytest.raises(rr.InputError, match="does not follow from its moves"):
            again(assume_unchanged=True)


@pytest.mark.parametrize("openings", ["none", "random:1", "openings.txt"])
def test_its_folder_opens_without_python(openings, native):
    write("openings.txt", "4 4\n-\n1\n")
    players = ["random", "alphabeta", lambda state: None]
    run = functools.partial(rr.run, players, game=ConnectFour, games=20, openings=openings)
    result = run(out="r")
    assert "not replayed by the rules" in native("verify", "r").stdout
    assert result.games[0]["pictures"][3] in native("show", "r", "0").stdout
    assert native("rate", "r", "--format=json").json()["players"] == result.players
    native("export", "r", "--to=csv", "--out=games.csv")
    native("report", "r")
    page = Path("r/report/index.html").read_text()
    sample = json.loads(re.search(r'id="data">(.*?)</script>', page, re.S)[1])["games"]
    replay = next(game for game in sample if game["id"] == 0)
    assert replay["steps"][1::5] == result.games[0]["moves"].split()
    for shard in range(2):
        run(out=f"shard{shard}", shard=f"{shard}/2")
    native("merge", "shard0", "shard1", "--out=merged")
    assert read_json("merged/manifest.json") == read_json("r/manifest.json")
    assert rr.load("merged").games == result.games
    for words in (["run", "--resume=r"], ["check", "r"]):
        assert "this build has no Python" in native(*words, exit=2).stderr


def test_a_long_game_keeps_its_moves_and_its_first_pictures(native):
    wordy = type("Wordy", (Nim,), {"__str__": lambda self: "\x1b<b>" * 200})
    result = rr.run(
        "random", "alphabeta:depth=1", game=wordy, rules={"left": 3000}, games=2, out="r"
    )
    assert result.games[0]["pictures"][0] and not result.games[0]["pictures"][-1]
    shown = native("show", "r", "0").stdout
    assert "too long a game" in shown and "\x1b" not in shown
