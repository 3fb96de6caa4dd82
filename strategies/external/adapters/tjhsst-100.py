# roundrobin: game=othello,size=8
"""Strategy().best_strategy(board, player, best_move, still_running)

The board is 100 of @, o, . and ? and the move is best_move.value at the deadline, from 11 to 88.
"""

from roundrobin_adapter import answer, best_so_far, games, load, square

for requests in games():
    strategy = load().Strategy()
    for request in requests:
        board = "?" * 11 + "??".join("".join(row) for row in request.rows(".@o")) + "?" * 11
        move = best_so_far(strategy.best_strategy, [board, "@o"[request.seat]], [], request.seconds)
        answer(square((move // 10 - 1, move % 10 - 1)))
