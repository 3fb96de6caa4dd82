"""fickle_bot.py SEED [FAULT...]: a deterministic bot that goes wrong now and then.

All but `tires` and `quits` depend on the request alone.
"""

import json
import os
import random
import signal
import sys
import time

salt, *faults = sys.argv[1:]

if "hangs" in faults:
    time.sleep(300)
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    chance = random.Random(f"{salt} {request['seed']}")
    move = chance.choice(request.get("legal", ["draw"]))
    print("seed", request["seed"], file=sys.stderr, flush=True)
    fault = chance.choice(faults) if faults and chance.random() < 0.03 else ""
    if fault == "crash" or ("tires" in faults and count == 70):
        sys.exit("it is all too much")
    if fault == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    print({"cheat": "d4", "babble": "hmm", "resign": "resign"}.get(fault, move), flush=True)
    if fault in ("debug", "twice"):
        print(move if fault == "twice" else "debug", flush=True)
    if "quits" in faults and request["board"].count("-") <= 2:
        break
