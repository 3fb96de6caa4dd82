#!/usr/bin/env python3
"""Replays our random games of Connect Four and Kalah in OpenSpiel (pip install open_spiel).

Every move must be legal there, and the two must agree on the legal moves and the seat to move in
every position, on when the game ends, on the final board and on the winner.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pyspiel

PROGRAM = Path(__file__).resolve().parents[2] / "build/roundrobin"
GAMES = 10_000


class Connect4:
    ours, theirs = "connect4", "connect_four"

    @staticmethod
    def action(move, seat):
        return int(move) - 1

    @staticmethod
    def final(state):
        return "/".join(str(state).split()).upper().replace(".", "-")


class Kalah:
    ours, theirs = "kalah", "mancala"

    @staticmethod
    def action(move, seat):
        return int(move) + 7 * seat

    @staticmethod
    def final(state):
        """OpenSpiel leaves the last seeds in their pits."""
        cells = [int(seeds) for seeds in state.observation_tensor(0)[:14]]
        return f"0 0 0 0 0 0 {sum(cells[1:8])}/0 0 0 0 0 0 {cells[0] + sum(cells[8:])}"


def ours(*arguments, lines=None):
    return subprocess.run([PROGRAM, *arguments, "--quiet"], input=lines, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def check(game):
    with tempfile.TemporaryDirectory() as folder:
        ours("run", "a=random", "b=random", "--game", game.ours, "--openings", "none",
             "--games", str(GAMES), "--out", folder)
        records = [json.loads(line) for line in Path(folder, "games.jsonl").open()]
    assert len(records) == GAMES
    # The best moves of `random` are all the legal ones.
    positions = [each["moves"][:ply] or "-"
                 for each in records for ply in range(len(each["moves"]))]
    analyses = iter(ours("analyze", "random", "--game", game.ours, "--positions", "-",
                         lines="\n".join(positions)).splitlines())
    theirs = pyspiel.load_game(game.theirs)
    for record in records:
        state = theirs.new_initial_state()
        for move in record["moves"]:
            seat = state.current_player()
            legal = [game.action(each, seat) for each in json.loads(next(analyses))["best"]]
            assert legal == state.legal_actions(), record
            state.apply_action(game.action(move, seat))
        assert state.is_terminal() and game.final(state) == record["final"], record
        first, second = record["score"]
        assert state.returns()[0] == (first > second) - (first < second), record
    print(f"{game.ours}: {GAMES:,} games and {len(positions):,} positions agree")


if __name__ == "__main__":
    if not __debug__:
        sys.exit("run this without -O")
    check(Connect4)
    check(Kalah)
