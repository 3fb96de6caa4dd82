"""dial_bot.py [SKILL [WORK [SLEEP]]]: an Othello bot whose strength and cost are set by hand.

It picks its move by the squares' worth most often at a SKILL of 30, and otherwise by chance. Each
move takes WORK steps of a loop, which it reports as boards, and SLEEP seconds.
"""

import json
import sys
import time

skill, work, sleep = [*map(float, sys.argv[1:]), *(30, 0, 0)[len(sys.argv) - 1:]]
WORTH = [9, -3, 2, 1, 1, 2, -3, 9]


def worth(move):
    across, down = WORTH[ord(move[0]) - ord("a")], WORTH[int(move[1]) - 1]
    return min(across, down) * max(abs(across), abs(down))


for line in sys.stdin:
    request = json.loads(line)
    legal, seed = request["legal"], request["seed"]
    for _ in range(int(work)):
        pass
    if sleep:
        time.sleep(sleep)
    is_careless = seed % 70 < abs(skill - 30)
    move = legal[seed // 70 % len(legal)] if is_careless else max(legal, key=worth)
    print(json.dumps({"move": move, "boards": int(work)}), flush=True)
