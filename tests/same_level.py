"""same_level.py SOURCE: adds the examples to a copy, as the manual says, and compares flags."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ADDED = {"nim.cpp": "tournament/run", "corners.cpp": "strategies/new", "edges.cpp": "engine/new"}

with tempfile.TemporaryDirectory() as scratch:
    copy = Path(scratch, "copy")
    shutil.copytree(sys.argv[1], copy, ignore=shutil.ignore_patterns("build*", ".*", "*.jsonl"))
    for name, folder in ADDED.items():
        (copy / folder).mkdir(exist_ok=True)
        shutil.copy(copy / "docs/examples" / name, copy / folder)
    subprocess.run(["cmake", "-S", copy, "-B", copy / "build", "-DROUNDROBIN_UNITY=OFF",
                    "-DROUNDROBIN_TESTS=OFF", "-DROUNDROBIN_BENCHMARKS=OFF"], check=True)
    levels = {Path(entry["file"]).name: re.findall(r" -O\w", entry["command"])[-1]
              for entry in json.loads((copy / "build/compile_commands.json").read_text())}

for name in [*ADDED, "mcts.cpp", "smart.cpp", "games.cpp"]:
    assert levels[name] == levels["alphabeta.simd.cpp"], f"{name} has{levels[name]}"
