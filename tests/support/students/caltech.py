"""It keeps its own board."""

import sys

import rules

board = [[0] * 8 for _ in range(8)]
board[3][4] = board[4][3] = 1
board[3][3] = board[4][4] = 2
own = 1 if sys.argv[1] == "Black" else 2


def place(disc, row, column):
    for down, right in rules.STEPS:
        line = [(row + n * down, column + n * right) for n in range(1, 8)]
        cells = [board[y][x] if 0 <= y < 8 and 0 <= x < 8 else 0 for y, x in line]
        length = next((n for n, cell in enumerate(cells) if cell != 3 - disc), 0)
        for y, x in line[: length * (cells[length] == disc)]:
            board[y][x] = disc
    board[row][column] = disc


print("Init done", flush=True)
for request in sys.stdin:
    column, row, time_left = map(int, request.split())
    if column >= 0:
        place(3 - own, row, column)
    print(open("motto.txt").read().strip(), time_left)
    row, column = rules.best(board, own, 0)
    if rules.turned(board, own, 0, row, column):
        place(own, row, column)
    else:
        print("passing", file=sys.stderr)
        row = column = -1
    print(column, row, flush=True)
