#!/usr/bin/env python3
"""Measures the speed and memory targets of docs/performance.md, all in one run."""

import argparse
import json
import math
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import developer_loop as loop
from adapter_costs import added_seconds
from large_field import write_games

BUILD = Path(__file__).resolve().parent.parent / "build"
PROGRAM = str(BUILD / "roundrobin")
YARDSTICK = Path(__file__).with_name("yardstick.cpp")
RANDOM_GAMES = "run a=random b=random --openings none"


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    target: float
    higher_is_better: bool = False

    def is_met(self) -> bool:
        return self.value >= self.target if self.higher_is_better else self.value <= self.target

    def row(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 1000 else f"{self.value:.3g}"
        bound = "at least" if self.higher_is_better else "at most"
        verdict = "" if self.is_met() else " MISSED"
        target = f"{bound} {self.target:,}" if math.isfinite(self.target) else ""
        return f"| {self.work} | {value} {self.unit}{verdict} | {target} |"


def run_once(command: list[str]) -> Cost:
    """Runs in a scratch folder, which takes whatever the command saves."""
    with tempfile.TemporaryDirectory() as scratch:
        before, began = os.times(), time.perf_counter()
        subprocess.run(command, cwd=scratch, check=True, capture_output=True)
        after, wall = os.times(), time.perf_counter() - began
    return Cost(sum(after[2:4]) - sum(before[2:4]), wall)


def median_cost(command: list[str]) -> Cost:
    costs = [run_once(command) for _ in range(3)]
    return Cost(statistics.median(c.cpu for c in costs), statistics.median(c.wall for c in costs))


def cost_of(arguments: str) -> Cost:
    return median_cost([PROGRAM, *shlex.split(arguments)])


def measured(arguments: str) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of one run."""
    with tempfile.TemporaryDirectory() as scratch:
        command = ["time", "--format=%U %S %M", PROGRAM, *shlex.split(arguments), "--quiet"]
        ran = subprocess.run(command, cwd=scratch, check=True, capture_output=True, text=True)
    user, system, kilobytes = map(float, ran.stderr.split()[-3:])
    return user + system, kilobytes / 1024


def benchmark(name: str) -> dict[str, Any]:
    command = [str(BUILD / "benchmarks"), f"--benchmark_filter=^{name}", "--benchmark_format=json"]
    ran = subprocess.run(command, check=True, capture_output=True)
    result: dict[str, Any] = json.loads(ran.stdout)["benchmarks"][0]
    return result


def measure_unit(source: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        yardstick = f"{scratch}/yardstick"
        subprocess.run(["g++", "-O2", "-std=c++20", str(source), "-o", yardstick], check=True)
        return median_cost([yardstick, "perft", "10"]).cpu


def othello_figures(unit: float) -> Iterator[Figure]:
    for arguments, target in [("course", 0.45), ("course --search alphabeta", 0.25),
                              ("perft 12", 0.75)]:
        yield Figure(f"`{arguments}`", cost_of(f"{arguments} --threads 1").cpu / unit, "U", target)
    million = cost_of(f"{RANDOM_GAMES} --games 1000000 --threads 1").cpu
    yield Figure("random games, saved", 1e6 * unit / million, "games per U", 800_000, True)
    tally = benchmark("statistics/million_games")["cpu_time"] / 1000
    yield Figure("statistics, added to a million of those", 100 * tally / (million - tally), "%", 5)


def solved(problems: list[str], threads: int = 1) -> Cost:
    """Solves lines of an OBF file, whose first scores the answers must equal."""
    before, began = os.times(), time.perf_counter()
    ran = subprocess.run([PROGRAM, "solve", "-", f"--threads={threads}"], input="\n".join(problems),
                         check=True, capture_output=True, text=True)
    cost = Cost(sum(os.times()[2:4]) - sum(before[2:4]), time.perf_counter() - began)
    scores = [json.loads(line)["score"] for line in ran.stdout.splitlines()]
    if scores != [int(line.split(";")[1].split(":")[1]) for line in problems]:
        raise SystemExit(f"wrong scores: {scores}")
    return cost


def ladder_figures(unit: float, problems: Optional[Path]) -> Iterator[Figure]:
    path = subprocess.check_output([PROGRAM, "--version"], text=True).split()[-2]
    rate = 1e9 / benchmark(f"othello/playouts/{path}")["cpu_time"]
    yield Figure("playouts from the start", rate * unit, "per U", 5_000_000, True)
    start = cost_of("run hard easy --games 2 --no-save").wall
    yield Figure("starting, and playing two games", 1000 * start, "ms", 20)
    if problems is None:
        return
    easier = (problems / "fforum-20-39.obf").read_text().strip().splitlines()
    seconds = statistics.median(solved(easier).cpu for _ in range(3))
    yield Figure("`solve`, FForum 20 to 39", seconds / unit, "U", 1.2)
    harder = (problems / "fforum-40-59.obf").read_text().splitlines()
    yield Figure("`solve`, FForum 40 to 44", solved(harder[:5]).cpu / unit, "U", math.inf)
    gain = statistics.median(solved([harder[5]]).wall / solved([harder[5]], 2).wall
                             for _ in range(3))
    yield Figure("two threads against one, `solve` of FForum 45", gain, "times", 1.6, True)


def search_figures(unit: float, connect4: Path) -> Iterator[Figure]:
    for game in "connect4", "kalah":
        rate = benchmark(f"search/{game}_plain")["boards"] * unit / 1e6
        yield Figure(f"plain alpha-beta at depth 8, {game}", rate, "million boards per U", 80, True)
    longest = benchmark("longest_move")["longest"]
    yield Figure("the longest of 1,200 moves with `time=10ms`", 1000 * longest, "ms", 12)
    cost = cost_of(f"solve --game connect4 --threads 1 {shlex.quote(str(connect4.resolve()))}")
    yield Figure("`solve`, 100 Connect Four openings", cost.cpu / unit, "U", 5)


def folder_figures(unit: float) -> Iterator[Figure]:
    peaks: dict[str, list[float]] = {}
    for games in 200_000, 2_000_000:
        with tempfile.TemporaryDirectory() as folder:
            for index in range(2):
                measured(f"run a=random b=random --games {games} --shard {index}/2 "
                         f"--out {folder}/{index}")
            for name, rest in [("merge", f"{folder}/0 {folder}/1 --out {folder}/all"),
                               ("verify", f"{folder}/all"), ("run --resume", f"{folder}/all"),
                               ("report", f"{folder}/all")]:
                cpu, peak = measured(f"{name} {rest}")
                peaks.setdefault(name, []).append(peak)
                if games == 2_000_000 and name != "report":
                    yield Figure(f"`{name}`", games * unit / cpu, "games per U", 300_000, True)
            page = Path(folder, "all/report/index.html").stat().st_size
    yield Figure("`report`, for each million games", cpu / 2 / unit, "U", 5)
    yield Figure("its page", page / 1e6, "MB", 6)
    growth = max(large / small for small, large in peaks.values())
    yield Figure("their peak memory, 2,000,000 games against 200,000", growth, "times", 1.1)


def large_field_figures(unit: float) -> Iterator[Figure]:
    for players in 5000, 2000:
        with tempfile.TemporaryDirectory() as folder:
            write_games(PROGRAM, Path(folder, "games.pgn"), players, 150_000)
            for name, arguments in [("`import`", f"import {folder}/games.pgn --out {folder}/all"),
                                    ("`rate`", f"rate {folder}/all --format json"),
                                    ("`rate` of the PGN", f"rate {folder}/games.pgn --format json"),
                                    ("`report`", f"report {folder}/all")]:
                cpu, peak = measured(arguments)
                if players == 5000:
                    yield Figure(f"{name}, 150,000 games among 5,000 players", cpu / unit, "U", 5)
                    yield Figure("its peak memory", peak, "MB", 500)
                elif name.startswith("`rate`"):
                    target = 1 if name == "`rate`" else math.inf  # which also replays every move
                    yield Figure(f"{name}, as many among 2,000 players", cpu / unit, "U", target)


def scaling_figures() -> Iterator[Figure]:
    one, two = (cost_of(f"run diff5 wdiff5 --games 600 --threads {n}").wall for n in (1, 2))
    yield Figure("two threads against one, `diff5` and `wdiff5`", one / two, "times", 1.8, True)
    one, two = (cost_of(f"course --threads {n}").wall for n in (1, 2))
    yield Figure("two threads against one, `course`", one / two, "times", 1.7, True)
    yield Figure("the default round robin, all cores", cost_of("run").wall, "s", 15)
    for games in 200_000, 2_000_000:
        _, peak = measured(f"run a=random b=random --games {games}")
        yield Figure(f"peak memory, {games:,} games", peak, "MB", 64)
    for threads in "all cores", "one thread":
        seconds = benchmark("manage_a_move/" + threads.replace(" ", "_"))["seconds_a_move"]
        yield Figure(f"the manager's CPU for a bot's move, {threads}", 1e6 * seconds, "µs", 30)
    yield Figure("rating 200 players", benchmark("statistics/200")["cpu_time"], "ms", 1000)


def adapter_figures() -> Iterator[Figure]:
    python = BUILD.with_name("build-venv") / "bin/python"
    for adapter, seconds in added_seconds(PROGRAM, str(python)):
        target = math.inf if adapter == "tjhsst" else 0.3  # which has a process for each move
        yield Figure(f"added to a move by `{adapter}`", 1e3 * seconds, "ms", target)


def rummikub_figures(unit: float) -> Iterator[Figure]:
    solver = benchmark("rummikub/exact")
    yield Figure("Rummikub solver, median reference position", 1e6 * solver["median"], "µs", 50)
    yield Figure("Rummikub solver, worst reference position", 1e3 * solver["worst"], "ms", 50)
    cpu = cost_of("run --game rummikub a=greedy b=greedy --games 4000 --threads 1").cpu
    yield Figure("Rummikub, greedy against greedy", 4000 * unit / cpu, "games per U", 1500, True)


def tuning_figures(unit: float) -> Iterator[Figure]:
    before = os.times()
    tunings = [loop.tuned_mix(PROGRAM, seed) for seed in range(1, 6)]
    cpu = (sum(os.times()[2:4]) - sum(before[2:4])) / len(tunings)
    yield Figure("tuning six weights of `mix` at depth 2", cpu / unit, "U", 20)
    gain = min(loop.gain_on_other_seeds(PROGRAM, each) for each in tunings)
    yield Figure("its gain from equal weights, the least of five", gain, "Elo", 200, True)
    miss = max(loop.miss_of_best_value(PROGRAM, seed) for seed in range(1, 6))
    yield Figure("the miss of a bot's best value, the most of five", 100 * miss, "% of range", 10)
    claims = sum(loop.claims_idle_gain(PROGRAM, seed) for seed in range(1, 201))
    yield Figure("gains claimed for a parameter that does nothing", claims, "of 200", 14)


def gate_figures() -> Iterator[Figure]:
    for name, player, doubled in [("`mcts`", "mcts:playouts=200", "mcts:playouts=400"),
                                  ("a bot", f"{loop.BOT} 30 10000", f"{loop.BOT} 30 21000")]:
        unchanged, slower = loop.gate_failures(PROGRAM, player, doubled, 100)
        yield Figure(f"`--max-slowdown 1.5` fails {name}, unchanged", unchanged, "of 100", 2)
        yield Figure(f"the same for {name} with twice the work", slower, "of 100", 95, True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", type=Path, nargs="?", default=YARDSTICK,
                        help="the source of the program that defines U")
    parser.add_argument("--problems", type=Path, help="the folder of the FForum problems (OBF)")
    parser.add_argument("--connect4", type=Path, default=YARDSTICK.with_name("connect4.txt"),
                        help="the Connect Four positions to solve")
    parser.add_argument("--searches", action="store_true", help="only the searches of any game")
    parser.add_argument("--kernels", action="store_true", help="only what depends on the code path")
    parser.add_argument("--adapters", action="store_true", help="only what the adapters cost")
    parser.add_argument("--field", action="store_true", help="only thousands of players")
    parser.add_argument("--loop", action="store_true", help="instead, tuning and the cost gate")
    options = parser.parse_args()
    unit = measure_unit(options.yardstick)
    version = subprocess.check_output([PROGRAM, "--version"], text=True).strip()
    print(f"{version}; U = {unit:.2f} s\n\n| work | measured | target |\n|---|---|---|")
    all_met = True
    groups = [othello_figures(unit), ladder_figures(unit, options.problems)]
    if not options.kernels:
        groups += [folder_figures(unit), large_field_figures(unit), rummikub_figures(unit),
                   scaling_figures()]
    searches = search_figures(unit, options.connect4)
    if not options.kernels:
        groups = [searches] if options.searches else [*groups, searches, adapter_figures()]
    if options.adapters:
        groups = [adapter_figures()]
    if options.field:
        groups = [large_field_figures(unit)]
    if options.loop:
        groups = [tuning_figures(unit), gate_figures()]
    for figures in groups:
        for figure in figures:
            print(figure.row(), flush=True)
            all_met &= figure.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
