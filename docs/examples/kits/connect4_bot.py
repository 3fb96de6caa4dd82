#!/usr/bin/env python3
"""A Connect Four bot: fill in `choose_move`, at the end. Try it with

    python3 connect4_bot.py --play
    roundrobin doctor --game connect4 'bot:cmd=python3 connect4_bot.py'

Standard output is for replies. Print debug text with `print(..., file=sys.stderr)`.
"""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Optional

Column = int  # 0 is the leftmost, which is written 1
Choice = tuple[Column, Optional[int]]  # a move and, if you know it, its value


@dataclass(frozen=True)
class Board:
    """As the side to move sees it: 1 for its own discs, -1 for the opponent's, 0 for none."""

    columns: list[list[int]]  # each from the bottom up
    line: int  # the discs in a line that win
    is_lost: bool = False  # whether the opponent has just made one
    made: ClassVar[int] = 0  # the boards that `after` has made for this move

    def cell(self, column: Column, row: int) -> int:
        is_on_board = 0 <= column < len(self.columns) and 0 <= row < len(self.columns[0])
        return self.columns[column][row] if is_on_board else 0

    def legal_moves(self) -> list[Column]:
        """None once the game is over."""
        free = [move for move, column in enumerate(self.columns) if column[-1] == 0]
        return [] if self.is_lost else free

    def wins(self, move: Column) -> bool:
        """Whether a legal move would make a line."""
        row = self.columns[move].index(0)

        def run(right: int, up: int) -> int:
            length = 0
            while self.cell(move + (length + 1) * right, row + (length + 1) * up) == 1:
                length += 1
            return length

        return any(1 + run(right, up) + run(-right, -up) >= self.line
                   for right, up in ((1, 0), (0, 1), (1, 1), (1, -1)))

    def after(self, move: Column) -> "Board":
        """The board after a legal move, as the opponent sees it."""
        Board.made += 1
        columns = [[-cell for cell in column] for column in self.columns]
        columns[move][columns[move].index(0)] = -1
        return Board(columns, self.line, self.wins(move))


def serve(choose: Callable[[Board], Choice]) -> None:
    """Answers requests until the input ends."""
    for line in sys.stdin:
        request = json.loads(line)
        random.seed(request["seed"])
        Board.made = 0
        values = {"-": 0, "XO"[request["seat"]]: 1}
        rows = reversed(request["board"].split("/"))
        columns = [[values.get(mark, -1) for mark in column] for column in zip(*rows)]
        move, value = choose(Board(columns, request["rules"]["line"]))
        print(json.dumps({"move": str(move + 1), "boards": Board.made, "value": value}), flush=True)


def play(choose: Callable[[Board], Choice], seat: int) -> int:
    """Returns 1 if you win a game against random moves, -1 if you lose, and otherwise 0."""
    board = Board([[0] * 6 for _ in range(7)], 4)
    is_yours = seat == 0
    while moves := board.legal_moves():
        move = choose(board)[0] if is_yours else random.choice(moves)
        if move not in moves:
            sys.exit(f"your move {move!r} is illegal; the legal moves were {moves}")
        board, is_yours = board.after(move), not is_yours
    return -board.is_lost if is_yours else +board.is_lost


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
