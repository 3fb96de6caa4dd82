#!/usr/bin/env python3
"""Remakes the studies in this folder, each of which shows the commands that make it."""

import argparse
import difflib
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

RESULTS = Path(__file__).resolve().parent
TIME_HEADINGS = {"time", "10%", "90%", "scalar", "time ratio", "time 95%"}


@dataclass(frozen=True)
class Study:
    name: str
    title: str
    commands: list[str]
    is_quick: bool = False
    # Of the report on the folder `study`.
    figures: list[str] = field(default_factory=list)
    # For each command, the title of the one table to keep.
    tables: list[str] = field(default_factory=list)


LADDER = ("random hard wdiff1 wdiff3 wdiff5 modified=alphabeta:eval=modified "
          "iago=alphabeta:eval=iago pattern=alphabeta:eval=pattern mcts:playouts=100 "
          "mcts:playouts=1000 mcts:playouts=10000 expert:depth=2 expert:depth=4 expert:depth=6 "
          "champion champion:depth=8")
TREE = "tree alphabeta:depth=3 --game kalah --rule pits=3,seeds=2 --position 1 --format svg"
RUMMIKUB = "run --game rummikub --games 4000 --seed 2027 --no-save"

STUDIES = [
    Study("course-1-minimax", "Minimax", ["course"], True),
    Study("course-2-alphabeta", "Alpha-beta, and how it compares",
          ["course --search alphabeta", "compare --scalar --out study"], True, ["boards_by_depth"]),
    Study("course-3-random-ties", "Random ties",
          ["course --search alphabeta --ties random",
           "run diff3 tied=diff3:ties=random --games 1000 --no-save"], True),
    Study("course-4-more-strategies", "Additional strategies",
          ["course --search alphabeta modified=wdiff3:eval=modified mobility=wdiff3:eval=mobility "
           "iago=wdiff3:eval=iago expert"], True),
    Study("othello-course-field", "The course's players, at 1,000 games per pairing",
          ["run random diff1 diff3 diff5 wdiff1 wdiff3 wdiff5 --games 1000 --no-save"]),
    Study("othello-ladder", "The full ladder",
          [f"run {LADDER} --games 60 --anchor random --out study", "report study --accuracy 12"],
          figures=["strength_by_time"]),
    Study("search-techniques", "What each technique of search saves",
          [f"compare --game {game} --techniques --depth 8 --sample 300 --no-save"
           for game in ("othello", "connect4", "kalah")]
          + ["compare alphabeta negascout:order=eval,table=16,deepen --depth 8 --sample 300 "
             "--no-save"],
          tables=["Technique by technique"] * 3 + ["Phase by phase"]),
    Study("rummikub-styles", "Rummikub styles", [RUMMIKUB, RUMMIKUB + " --rule must-play"]),
    Study("rummikub-finders", "Breadth-first search, A* and the exact solver",
          ["compare --game rummikub --sample 2000 --no-save"]),
]


def make(study: Study, program: Path, scratch: Path) -> str:
    def run(command: str) -> str:
        arguments = [str(program), *shlex.split(command), "--format=markdown", "--quiet"]
        return subprocess.check_output(arguments, cwd=scratch, text=True)

    parts = [f"# {study.title}\n"]
    for command, title in zip_longest(study.commands, study.tables):
        text = run(command)
        if title:
            text = "\n\n".join(text[text.index(f"### {title}"):].split("\n\n")[:2]) + "\n"
        parts.append(f"    roundrobin {command}\n\n{text}")
    if study.figures:
        run("report study")
    parts += [f"![{name.replace('_', ' ')}]({study.name}-{name}.svg)\n" for name in study.figures]
    return "\n".join(parts)


def without_times(text: str) -> list[str]:
    """The lines that are the same on any machine."""
    lines: list[str] = []
    headings: list[str] = []
    for line in re.sub("The machine was busy.*\n\n", "", text).splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        headings = (headings or cells) if line.startswith("|") else []
        if headings:
            lines.append("|".join(c for c, h in zip(cells, headings) if h not in TIME_HEADINGS))
        elif not re.match("Times are for", line):
            lines.append(line)
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the studies to remake (all)")
    parser.add_argument("--check", action="store_true", help="only compare the quick ones")
    parser.add_argument("--program", type=Path, default=RESULTS.parent / "build/roundrobin")
    options = parser.parse_args()
    differences: list[str] = []
    for study in STUDIES:
        if study.name not in (options.names or [study.name]) or options.check > study.is_quick:
            continue
        page = RESULTS / f"{study.name}.md"
        with tempfile.TemporaryDirectory() as scratch:
            text = make(study, options.program.resolve(), Path(scratch))
            if options.check:
                differences += difflib.unified_diff(
                    without_times(page.read_text()), without_times(text), page.name, lineterm="")
                continue
            page.write_text(text)
            for name in study.figures:
                shutil.copy(f"{scratch}/study/report/{name}.svg",
                            RESULTS / f"{study.name}-{name}.svg")
    tree = subprocess.check_output([options.program, *TREE.split()], text=True)
    if not options.check:
        (RESULTS / "search-tree.svg").write_text(tree)
    elif (RESULTS / "search-tree.svg").read_text() != tree:
        differences.append("search-tree.svg has changed")
    print("\n".join(differences))
    return 1 if differences else 0


if __name__ == "__main__":
    raise SystemExit(main())
