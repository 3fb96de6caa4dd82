# roundrobin: game=othello
"""A program that prints its name, and reads its colour: 1 for dark, or 2.

For each move it reads `SCORE dark light` and a tuple of rows, and prints `column row` from 0.
"""

from collections.abc import Iterator

from roundrobin_adapter import Request, answer, converse, games, printed, square


def lines(requests: Iterator[Request]) -> Iterator[str]:
    for request in requests:
        if request.fields["new_game"]:
            yield f"{request.seat + 1}\n"
        rows = tuple(tuple(row) for row in request.rows((0, 1, 2)))
        yield "SCORE {} {}\n".format(*(request.fields["board"].count(disc) for disc in "XO"))
        yield f"{rows}\n"
        column, row = printed(r"(-?\d+)\s+(-?\d+)")
        answer(square((int(row), int(column))))


for requests in games():
    converse(lines(requests))
