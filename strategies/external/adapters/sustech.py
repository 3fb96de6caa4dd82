# roundrobin: game=othello
"""AI(size, colour, seconds).go(board), where board is a numpy array: -1 black, 1 white.

The move is the last of candidate_list at the deadline, as (row, column) from 0.
"""

from functools import partial

import numpy  # type: ignore[import]
from roundrobin_adapter import games, interrupted, load, square


def last_candidate() -> str:
    return square(ai.candidate_list[-1]) if len(ai.candidate_list) else ""


for requests in games():
    module = load()
    for request in requests:
        board = numpy.array(request.rows((0, -1, 1)))
        if request.fields["new_game"]:
            ai = module.AI(len(board), (-1, 1)[request.seat], request.seconds)
        ai.time_out = request.seconds  # where the course's template keeps it
        ai.candidate_list = []
        interrupted(partial(ai.go, board), last_candidate, request.seconds)
