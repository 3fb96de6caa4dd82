# roundrobin: game=connect4
"""The file's last function, agent(observation, configuration), returns a column from 0."""

import numbers
import sys
from typing import Any

from roundrobin_adapter import STUDENT, answer, games, load


class Fields(dict[str, Any]):
    """They are read as keys or as attributes."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


for requests in games():
    functions = [each for each in vars(load()).values() if callable(each)]
    if not functions:
        sys.exit(f"{STUDENT.name} defines no function")
    agent = functions[-1]
    arguments = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    for request in requests:
        board, rules, time = request.cells((0, 1, 2)), request.fields["rules"], request.seconds
        mark, step = request.seat + 1, len(board) - board.count(0)
        observation = Fields(board=board, mark=mark, step=step, remainingOverageTime=0)
        configuration = Fields(columns=rules["columns"], rows=rules["rows"], inarow=rules["line"])
        configuration.update(actTimeout=time, timeout=time, agentTimeout=time, episodeSteps=1000)
        column = agent(*[observation, configuration][:arguments])
        answer(str(int(column) + 1) if isinstance(column, numbers.Integral) else f"<{column!r}>")
