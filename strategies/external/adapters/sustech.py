# roundrobin: game=othello
"""AI(size, colour, seconds).go(board), where board is a numpy array: -1 black, 1 white.

The move is the last of candidate_list at the deadline, as (row, column) from 0.
"""

import contextlib
import signal

import numpy.random  # type: ignore[import]
from roundrobin_adapter import answer, games, load, square


class Deadline(BaseException):
    pass


def stop(*unused: object) -> None:
    if not has_answered:
        answer_now()  # before it can catch the exception and go on
    raise Deadline


def answer_now() -> None:
    global has_answered
    has_answered = True
    answer(square(ai.candidate_list[-1]) if len(ai.candidate_list) else "<an empty candidate_list>")


signal.signal(signal.SIGALRM, stop)
for requests in games():
    module = load()
    for request in requests:
        board = numpy.array(request.rows((0, -1, 1)))
        if request.fields["new_game"]:
            ai = module.AI(len(board), (-1, 1)[request.seat], request.seconds)
        has_answered = False
        with contextlib.suppress(Deadline):
            try:
                signal.setitimer(signal.ITIMER_REAL, request.seconds, 0.01)
                ai.go(board)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
        if not has_answered:
            answer_now()
