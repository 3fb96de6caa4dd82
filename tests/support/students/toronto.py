import sys

import rules

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    print("Hard AI 2")
    settings = input().split(",")
    assert len(settings) == int(sys.argv[1])
    while True:
        status, dark, light = input().split()
        board = eval(sys.stdin.readline())
        assert status == "SCORE" and hash(board)
        assert [sum(board, ()).count(disc) for disc in (1, 2)] == [int(dark), int(light)]
        print(open("motto.txt").read())
        row, column = rules.best(board, int(settings[0]), 0)
        print(column, row)
