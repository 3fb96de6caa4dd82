import numpy
import rules

assert not hasattr(rules, "is_registered")
rules.is_registered = True


class StudentAgent:
    def step(self, board, player, opponent):
        print(open("motto.txt").read())
        assert player + opponent == 3
        move = rules.best(board.tolist(), player, 0)
        board[:] = 0
        return tuple(numpy.array(move))
