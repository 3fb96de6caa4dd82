#!/usr/bin/env python3
"""Worked solutions for the Python kit: minimax, alpha-beta and random ties.

    python3 othello_search.py minimax|alphabeta|random-ties DEPTH discs|weighted
"""

import random
import sys
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "kits"))
from othello_bot import RULES, Board, Choice, Square, serve

WIN = 1_000_000
QUARTER = [[120, -20, 20, 5], [-20, -40, -5, -5], [20, -5, 15, 3], [5, -5, 3, 3]]
WEIGHTS = {
    "discs": [1] * 64,
    "weighted": [QUARTER[min(r, 7 - r)][min(c, 7 - c)] for r in range(8) for c in range(8)],
}


@dataclass
class Search:
    kind: str
    depth: int
    weights: list[int]

    def value(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        """The board's worth to the side to move."""
        moves = board.legal_moves()
        if not moves and not board.passed().legal_moves():
            return WIN * max(-1, min(1, sum(board.cells)))
        if not moves:
            return -self.value(board.passed(), depth, -beta, -alpha)
        if depth == 0:
            return sum(cell * weight for cell, weight in zip(board.cells, self.weights))
        return self.best(board, moves, depth, alpha, beta)[1]

    def best(
        self, board: Board, moves: list[Square], depth: int, alpha: int, beta: int
    ) -> tuple[Square, int]:
        """The first of the best moves, and its value."""
        choice, best = moves[0], -WIN - 1
        for move in moves:
            value = -self.value(board.after(move), depth - 1, -beta, -max(alpha, best))
            if value > best:
                choice, best = move, value
            if best >= beta and self.kind != "minimax":
                break  # the opponent would never allow this position
        return choice, best

    def choose(self, board: Board) -> Choice:
        if RULES != {"size": 8, "goal": "most", "stuck": "pass"}:
            sys.exit("this solution knows only the standard rules")
        moves = board.legal_moves()
        # A pruned move's value is only a bound, so it can never be taken for a tie. The first best
        # move of a shuffled list is a fair choice among the true ties.
        if self.kind == "random-ties":
            random.shuffle(moves)
        return self.best(board, moves, self.depth, -WIN - 1, WIN)


if __name__ == "__main__":
    serve(Search(sys.argv[1], int(sys.argv[2]), WEIGHTS[sys.argv[3]]).choose)
