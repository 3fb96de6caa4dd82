"""Players and games as users write them."""

import json
import random
from pathlib import Path

import roundrobin as rr

SOURCE = Path(__file__).resolve().parents[2]


def first(board):
    return board.moves()[0]


def any_move(board):
    return random.choice(board.moves())


def discs(board):
    return sum(board.cells)


class Nim(rr.Game):
    def __init__(self, left=21, to_move=0):
        self.left, self.to_move = left, to_move

    def moves(self):
        return [str(n) for n in (1, 2, 3) if n <= self.left]

    def after(self, move):
        return type(self)(self.left - int(move), 1 - self.to_move)

    def scores(self):
        return (self.to_move, 1 - self.to_move)


LINES = [
    [7 * (row + n * down) + column + n * right for n in range(4)]
    for row in range(6)
    for column in range(7)
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    if row + 3 * down < 6 and 0 <= column + 3 * right < 7
]
THROUGH = [[line for line in LINES if cell in line] for cell in range(42)]


class ConnectFour(rr.Game):
    def __init__(self, cells="-" * 42, to_move=0, is_won=False):
        self.cells, self.to_move, self.is_won = cells, to_move, is_won

    def moves(self):
        return [] if self.is_won else [str(n + 1) for n in range(7) if self.cells[n] == "-"]

    def after(self, move):
        cell = next(at for at in range(34 + int(move), -1, -7) if self.cells[at] == "-")
        mark = "XO"[self.to_move]
        cells = self.cells[:cell] + mark + self.cells[cell + 1 :]
        is_won = any(all(cells[at] == mark for at in line) for line in THROUGH[cell])
        return ConnectFour(cells, 1 - self.to_move, is_won)

    def scores(self):
        return (self.to_move, 1 - self.to_move) if self.is_won else (0, 0)

    def evaluate(self):
        signs = {"XO"[self.to_move]: 1, "OX"[self.to_move]: -1, "-": 0}
        return sum(signs[mark] * len(lines) for mark, lines in zip(self.cells, THROUGH))

    def __str__(self):
        return "\n".join(self.cells[at : at + 7] for at in range(0, 42, 7))


def signature(mine, rival="random", **settings):
    """Of a short match, in which nobody forfeits."""
    result = rr.run({"mine": mine, "rival": rival}, **{"games": 6, **settings})
    assert not any(row["forfeits"] for row in result.players), result.players
    return result.signature


def forfeit_of(mine, **settings):
    """The record of a player's forfeit, which must be the same in every game."""
    result = rr.run({"mine": mine, "rival": "random"}, **{"games": 2, **settings})
    assert [row["forfeits"] for row in result.players] == [result.players[0]["games"], 0]
    return result.games[0]["forfeits"][0]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def read_json(name):
    return json.loads(Path(name).read_text())
