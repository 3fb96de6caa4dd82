#!/usr/bin/env python3
"""An Othello bot: fill in `choose_move`, at the end. Try it with

    python3 othello_bot.py --play
    roundrobin doctor 'bot:cmd=python3 othello_bot.py'

Standard output is for replies. Print debug text with `print(..., file=sys.stderr)`.
"""

import json
import math
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Optional

Square = int  # row by row: 0 is a1, 1 is b1, and on the usual board 63 is h8
Choice = tuple[Square, Optional[int]]  # a move and, if you know it, its value

RULES = {"size": 8, "goal": "most", "stuck": "pass"}  # those of this game, as --rule sets them


@cache
def rays_from(square: Square, squares: int) -> list[list[Square]]:
    """The squares in each direction, nearest first."""
    size = math.isqrt(squares)
    row, column = divmod(square, size)
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    return [
        [square + n * (size * down + right) for n in range(1, size)
         if 0 <= row + n * down < size and 0 <= column + n * right < size]
        for down, right in steps
    ]


@dataclass(frozen=True)
class Board:
    """As the side to move sees it: 1 for its own discs, -1 for the opponent's, 0 for none."""

    cells: list[int]
    made: ClassVar[int] = 0  # the boards that `after` has made for this move

    def flips(self, move: Square) -> list[Square]:
        """The discs that a move to an empty square would turn."""
        turned: list[Square] = []
        for ray in rays_from(move, len(self.cells)):
            for length, square in enumerate(ray):
                if self.cells[square] != -1:
                    turned += ray[:length] if self.cells[square] == 1 else []
                    break
        return turned

    def legal_moves(self) -> list[Square]:
        return [move for move, cell in enumerate(self.cells) if cell == 0 and self.flips(move)]

    def after(self, move: Square) -> "Board":
        """The board after a legal move, as the opponent sees it."""
        Board.made += 1
        board = self.passed()
        for square in [move, *self.flips(move)]:
            board.cells[square] = -1
        return board

    def passed(self) -> "Board":
        return Board([-cell for cell in self.cells])


def serve(choose: Callable[[Board], Choice]) -> None:
    """Answers requests until the input ends."""
    for line in sys.stdin:
        request = json.loads(line)
        random.seed(request["seed"])
        RULES.update(request.get("rules", {}))
        Board.made = 0
        values = {"-": 0, request["side"]: 1}
        move, value = choose(Board([values.get(mark, -1) for mark in request["board"]]))
        row, column = divmod(move, math.isqrt(len(request["board"])))
        name = "abcdefghijkl"[column] + str(row + 1)
        print(json.dumps({"move": name, "boards": Board.made, "value": value}), flush=True)


def play(choose: Callable[[Board], Choice], seat: int) -> int:
    """Returns your lead in discs at the end of a game against random moves."""
    board = Board([{27: -1, 28: 1, 35: 1, 36: -1}.get(square, 0) for square in range(64)])
    is_yours = seat == 0
    while (moves := board.legal_moves()) or board.passed().legal_moves():
        if not moves:
            board, is_yours = board.passed(), not is_yours
            continue
        move = choose(board)[0] if is_yours else random.choice(moves)
        if move not in moves:
            sys.exit(f"your move {move!r} is illegal; the legal moves were {moves}")
        board, is_yours = board.after(move), not is_yours
    return sum(board.cells) if is_yours else -sum(board.cells)


def practise(choose: Callable[[Board], Choice], games: int = 10) -> None:
    """Plays a few games against random moves, from each seat in turn."""
    leads = []
    for game in range(games):
        random.seed(game)
        leads.append(play(choose, game % 2))
        result = "won" if leads[-1] > 0 else "lost" if leads[-1] < 0 else "drew"
        print(f"Game {game + 1}: you moved {'second' if game % 2 else 'first'}, and {result}.")
    print(f"You won {sum(lead > 0 for lead in leads)} of {games} games against random moves.")


def choose_move(board: Board) -> Choice:
    """Your strategy. There is always a legal move."""
    return random.choice(board.legal_moves()), None


if __name__ == "__main__":
    if "--play" in sys.argv or sys.stdin.isatty():
        practise(choose_move)
    else:
        serve(choose_move)
