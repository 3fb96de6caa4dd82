"""Plays as a search of depth 1 does: a win, or else the cell that most lines pass through."""

MOVES_MADE = []


def worth(board, mark, column, shape):
    row = max(row for row in range(shape.rows) if not board[row * shape.columns + column])
    length = shape["inarow"]
    lines = [
        [(row + n * down, column + n * right) for n in range(-back, length - back) if n]
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for back in range(length)
    ]
    cells = {divmod(at, shape.columns): disc for at, disc in enumerate(board)}
    lines = [line for line in lines if all(cell in cells for cell in line)]
    return 1000 if any(all(cells[cell] == mark for cell in line) for line in lines) else len(lines)


def any_name(observation, configuration):
    print(open("motto.txt").read())
    assert all(step < observation.step for step in MOVES_MADE)
    MOVES_MADE.append(observation.step)
    free = [column for column in range(configuration.columns) if not observation["board"][column]]
    return max(free, key=lambda at: worth(observation.board, observation.mark, at, configuration))
