"""For programs that play as `hard` does: the first move that turns the most discs."""

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def turned(rows, own, empty, row, column):
    count = 0
    for down, right in STEPS:
        y, x, line = row + down, column + right, 0
        while 0 <= y < len(rows) and 0 <= x < len(rows) and rows[y][x] not in (own, empty):
            y, x, line = y + down, x + right, line + 1
        if 0 <= y < len(rows) and 0 <= x < len(rows) and rows[y][x] == own:
            count += line
    return count


def best(rows, own, empty):
    squares = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == empty]
    return max(squares, key=lambda square: turned(rows, own, empty, *square))
