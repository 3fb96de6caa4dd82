import sys

import rules

position, seconds, compiles = sys.argv[1:]
assert int(seconds) > 0 and compiles == "0"
print(open("motto.txt").read())
rows = [position[at : at + 8] for at in range(1, 65, 8)]
row, column = rules.best(rows, {"B": "X", "W": "O"}[position[0]], "E")
print(f"({row + 1},{column + 1})", end="")
