import rules


class Strategy:
    uses_10x10_board = uses_10x10_moves = True

    def best_strategy(self, board, player, best_move, still_running):
        print(open("motto.txt").read())
        assert len(board) == 100 and board.count("?") == 36
        row, column = rules.best([board[at : at + 8] for at in range(11, 89, 10)], player, ".")
        while board.count(".") in (30, 31) and still_running.value:
            pass
        best_move.value = 10 * row + column + 11
