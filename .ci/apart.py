#!/usr/bin/env python3
"""apart.py CLANG++: checks that each file which the build pastes to its neighbours compiles alone.

Reading headers would be most of the work, so files share precompiled ones. A file gets only
those that it includes anyway, or a missing include would go unseen.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SLOW_HEADERS = {"chrono", "filesystem", "fmt/format.h", "gmock/gmock.h", "nlohmann/json.hpp"}
# Clang finds these in GCC 12's library and in Google Benchmark. GCC reports any in our own code.
FALSE_ALARMS = "-Wno-deprecated-declarations -Wno-c2y-extensions -Wno-unknown-warning-option"
# What only a neighbour defines would not link.
UNDEFINED = "-Wundefined-func-template -Wundefined-var-template -Wundefined-inline"

Command = tuple[str, ...]


def own_includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.*)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    return [ROOT / name for name in names if (ROOT / name).exists()]


def includes(file: Path, seen: set[Path]) -> set[str]:
    """All that it reaches through our headers, and those too."""
    seen.add(file)
    text = file.read_text(encoding="utf-8")
    names = set(re.findall(r'^#include [<"](.*)[>"]', text, re.MULTILINE))
    return names.union(*(includes(h, seen) for h in own_includes(file) if h not in seen))


def groups(files: dict[Path, set[str]]) -> Iterator[tuple[list[Path], set[str]]]:
    """Files with the headers that they all include, the most work in common first."""
    left = dict(files)

    def shared_by(group: list[Path]) -> set[str]:
        return set.intersection(*(left[file] for file in group))

    def work(group: list[Path]) -> int:
        return sum(10 if name in SLOW_HEADERS else 1 for name in shared_by(group))

    for least in (12, 4):  # precompiling costs about as much as three files
        while candidates := [
            group for name in sorted(set().union(*left.values()))
            if len(group := [file for file in left if name in left[file]]) >= least
        ]:
            best = max(candidates, key=work)
            yield best, shared_by(best)
            left = {file: names for file, names in left.items() if file not in best}
    yield list(left), set()


def pasted_files(build: Path) -> Iterator[tuple[Path, Command]]:
    """Each with its compiler and flags."""
    for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        if Path(unit["file"]).parent.name == "Unity":
            words = shlex.split(unit["command"])
            for file in own_includes(Path(unit["file"])):
                yield file, (*words[:words.index("-o")], *FALSE_ALARMS.split(), *UNDEFINED.split())


def run_all(commands: list[Command]) -> None:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        if any(list(pool.map(subprocess.call, commands))):
            sys.exit("apart: the files above do not compile alone")


def check(clang: str, build: Path) -> None:
    subprocess.run(["cmake", "--preset", "apart", "-B", build, "-DROUNDROBIN_UNITY=ON",
                    "-DROUNDROBIN_PYTHON_MODULE=ON",
                    f"-DCMAKE_CXX_COMPILER={clang}", "-DCMAKE_CXX_COMPILER_LAUNCHER="],
                   cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    alike: dict[Command, dict[Path, set[str]]] = defaultdict(dict)
    for file, compiler in pasted_files(build):
        alike[compiler][file] = includes(file, set())
    if not alike:
        sys.exit("apart: found no files to check")

    headers: list[Command] = []
    sources: list[Command] = []
    for compiler, files in alike.items():
        for group, shared in groups(files):
            flags: Command = ()
            if shared:
                header = build / f"shared_{len(headers)}.hpp"
                header.write_text("".join(f"#include <{name}>\n" for name in sorted(shared)),
                                  encoding="utf-8")
                headers.append((*compiler, "-fpch-instantiate-templates", str(header)))
                flags = ("-include", str(header))
            sources += [(*compiler, *flags, "-fsyntax-only", str(file)) for file in group]
    run_all(headers)
    run_all(sources)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(sys.argv[1], Path(folder))
