"""How well `tune` finds values, and how well `check` tells a slowdown from a busy machine."""

import json
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

DIAL = Path(__file__).resolve().parent.parent / "tests/support/dial_bot.py"
# Read in this way, so that no run has to hash the files beside it.
BOT = "bot:cmd=" + shlex.join([sys.executable, "-Sc", f"exec(open({str(DIAL)!r}).read())"])
FEATURES = "discs", "mobility", "frontier", "corners", "x-squares", "stable"

# It computes and churns through memory by turns, as a build beside a CI job does.
NEIGHBOUR = """memory = bytearray(64 << 20)
while True:
    memory.reverse()
    sum(range(1_000_000))"""


def answer(program: str, *words: str) -> Any:
    ran = subprocess.run([program, *words, "--format=json"], capture_output=True, text=True)
    if ran.returncode not in (0, 1, 3):
        raise SystemExit(ran.stderr)
    return json.loads(ran.stdout)


def tuned_mix(program: str, seed: int) -> Any:
    """From equal weights."""
    start = "alphabeta:depth=2,eval=mix," + ",".join(f"{name}=1" for name in FEATURES)
    ranges = [f"--param={name}=-10..10" for name in FEATURES]
    return answer(program, "tune", start, *ranges, f"--seed={seed}", "--no-save")


def gain_on_other_seeds(program: str, tuned: Any) -> float:
    players = f"new={tuned['spec']}", f"old={tuned['start_spec']}"
    match = answer(program, "run", *players, "--games=2000", "--seed=999", "--anchor=old",
                   "--no-save")
    return float(match["players"][0]["elo"])


def miss_of_best_value(program: str, seed: int) -> float:
    """As a share of the range, for a bot whose best is 30."""
    tuned = answer(program, "tune", BOT + " {skill}", "--param=skill=0..100", f"--seed={seed}",
                   "--max-games=2", "--no-save")
    return abs(float(tuned["values"]["skill"]) - 30) / 100


def claims_idle_gain(program: str, seed: int) -> bool:
    """The depth is never reached on this budget, and random ties make every game differ."""
    tuned = answer(program, "tune", "alphabeta:boards=30,ties=random,depth=50",
                   "--param=depth=40..60", "--games=400", f"--seed={seed}", "--no-save")
    return bool(tuned["verdict"] == "H1")


@contextmanager
def busy_neighbour() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", NEIGHBOUR]) as neighbour:
        try:
            yield
        finally:
            neighbour.kill()


def gate_failures(program: str, player: str, doubled: str, trials: int) -> tuple[int, int]:
    """How often each fails beside a busy neighbour, against baselines that were made without."""
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(trials):
            answer(program, "run", f"mine={player}", "wdiff1", "--games=100", f"--seed={seed}",
                   f"--out={scratch}/{seed}")

        def failures(spec: str) -> int:
            checks = (answer(program, "check", f"{scratch}/{seed}", f"--with=mine={spec}",
                             "--max-slowdown=1.5")["players"] for seed in range(trials))
            return sum(any(each["over_max_slowdown"] for each in check) for check in checks)

        with busy_neighbour():
            return failures(player), failures(doubled)
