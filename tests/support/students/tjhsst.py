import sys

import rules

assert len(sys.argv) == 1


class Strategy:
    def best_strategy(self, board, player, best_move, still_running, time_limit):
        print(open("motto.txt").read(), time_limit)
        assert still_running.value and not hasattr(self, "has_moved")
        self.has_moved = True
        row, column = rules.best([board[at : at + 8] for at in range(0, 64, 8)], player, ".")
        with best_move.get_lock():
            best_move.value = 8 * row + column
        while board.count(".") in (30, 31):  # it deepens until it is killed
            pass
        if board.count(".") < 4:
            raise IndexError("too deep")
