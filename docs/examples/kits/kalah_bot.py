#!/usr/bin/env python3
"""A Kalah bot: fill in `choose_move`, at the end. Try it with

    python3 kalah_bot.py --play
    roundrobin doctor --game kalah 'bot:cmd=python3 kalah_bot.py'

Standard output is for replies. Print debug text with `print(..., file=sys.stderr)`.
"""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Optional

Pit = int  # 0 is at the mover's left, and is written 1
Choice = tuple[Pit, Optional[int]]  # a move and, if you know it, its value


@dataclass(frozen=True)
class Board:
    """As the side to move sees it. Each side is its pits from the first, and then its store."""

    own: list[int]
    other: list[int]
    seat: int  # of the side to move, which may be the same after a move
    always_captures: bool  # even if the opposite pit is empty
    made: ClassVar[int] = 0  # the boards that `after` has made for this move

    def legal_moves(self) -> list[Pit]:
        """None once the game is over."""
        return [pit for pit, seeds in enumerate(self.own[:-1]) if seeds > 0]

    def after(self, move: Pit) -> "Board":
        """The board after a legal move, as the side that is then to move sees it."""
        Board.made += 1
        store = len(self.own) - 1
        ring = self.own + self.other[:-1]
        ring[move], last = 0, move
        for _ in range(self.own[move]):
            last = (last + 1) % len(ring)
            ring[last] += 1
        opposite = 2 * store - last
        if last < store and ring[last] == 1 and (ring[opposite] > 0 or self.always_captures):
            ring[store] += 1 + ring[opposite]
            ring[last] = ring[opposite] = 0
        own, other = ring[:store + 1], ring[store + 1:] + self.other[-1:]
        if not any(own[:-1]) or not any(other[:-1]):
            own, other = [0] * store + [sum(own)], [0] * store + [sum(other)]
        if last == store:
            return Board(own, other, self.seat, self.always_captures)
        return Board(other, own, 1 - self.seat, self.always_captures)


def serve(choose: Callable[[Board], Choice]) -> None:
    """Answers requests until the input ends."""
    for line in sys.stdin:
        request = json.loads(line)
        random.seed(request["seed"])
        Board.made = 0
        sides = [[int(seeds) for seeds in side.split()] for side in request["board"].split("/")]
        seat, always_captures = request["seat"], request["rules"]["capture"] == "always"
        move, value = choose(Board(sides[seat], sides[1 - seat], seat, always_captures))
        print(json.dumps({"move": str(move + 1), "boards": Board.made, "value": value}), flush=True)


def play(choose: Callable[[Board], Choice], seat: int) -> int:
    """Returns your lead in seeds at the end of a game against random moves."""
    board = Board([4] * 6 + [0], [4] * 6 + [0], 0, False)
    while moves := board.legal_moves():
        move = choose(board)[0] if board.seat == seat else random.choice(moves)
        if move not in moves:
            sys.exit(f"your move {move!r} is illegal; the legal moves were {moves}")
        board = board.after(move)
    return (board.own[-1] - board.other[-1]) * (1 if board.seat == seat else -1)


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
