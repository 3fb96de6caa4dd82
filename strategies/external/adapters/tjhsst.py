# roundrobin: game=othello,size=8
"""Strategy().best_strategy(board, player, best_move, still_running[, time_limit])

The board is 64 of x, o and . and the move is best_move.value at the deadline, from 0 to 63.
"""

import inspect

from roundrobin_adapter import answer, best_so_far, games, load, square

for requests in games():
    strategy = load().Strategy()
    takes_time = len(inspect.signature(strategy.best_strategy).parameters) > 4
    for request in requests:
        rows = ["".join(row) for row in request.rows(".xo")]
        if getattr(strategy, "uses_10x10_board", False):
            rows = ["?" * 11, "??".join(rows), "?" * 11]
        given = ["".join(rows), "xo"[request.seat]]
        time_limit = [int(request.seconds) or request.seconds] if takes_time else []
        move = best_so_far(strategy.best_strategy, given, time_limit, request.seconds)
        if getattr(strategy, "uses_10x10_moves", False):
            answer(square((move // 10 - 1, move % 10 - 1)))
        else:
            answer(square(divmod(move, 8)))
