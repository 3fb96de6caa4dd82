"""Plays game AIs against each other and says, with evidence, which is stronger and at what cost.

import roundrobin as rr

def fewest_replies(board):
    return min(board.moves(), key=lambda move: len(board.after(move).moves()))

print(rr.run([fewest_replies, "random", "alphabeta:depth=2"], games=100))
"""

from ._boards import board
from ._commands import check, compare, load, run, sprt, tune
from ._core import Board, RummikubView
from ._core import version as __version__
from ._errors import InputError, RunFailure
from ._game import Game
from ._players import Player, player
from ._results import Figure, Result

__all__ = [
    "Board",
    "Figure",
    "Game",
    "InputError",
    "Player",
    "Result",
    "RummikubView",
    "RunFailure",
    "__version__",
    "board",
    "check",
    "compare",
    "load",
    "player",
    "run",
    "sprt",
    "tune",
]
