# roundrobin: game=othello
"""StudentAgent().step(board, player, opponent) returns (row, column) from 0.

The board is a numpy array of 0, 1 for black and 2 for white. The file lies in agents/.
"""

import importlib
import sys

import numpy  # type: ignore[import]
from roundrobin_adapter import STUDENT, answer, games, load, square

is_in_package = STUDENT.parent.name == "agents"
if is_in_package:
    sys.path.insert(0, str(STUDENT.parent.parent))

for requests in games():
    # The package may import the file too, and an agent may register only once.
    module = importlib.import_module(f"agents.{STUDENT.stem}") if is_in_package else load()
    agent = module.StudentAgent()
    for request in requests:
        board = numpy.array(request.rows((0, 1, 2)))
        answer(square(agent.step(board, request.seat + 1, 2 - request.seat)))
