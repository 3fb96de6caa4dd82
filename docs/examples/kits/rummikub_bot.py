#!/usr/bin/env python3
"""A Rummikub bot: improve `choose_table`, at the end. Try it with

    roundrobin doctor --game rummikub 'bot:cmd=python3 rummikub_bot.py'

Standard output is for replies. Print debug text with `print(..., file=sys.stderr)`.
"""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Optional

Tile = str  # k, b, o or r and a number, as in "r7"; or "J"
Table = list[list[Tile]]


@dataclass
class View:
    table: Table
    rack: list[Tile]
    opened: bool  # until then, a play must be new sets that are worth `meld` points
    meld: int
    pool: int


def points(tiles: list[Tile]) -> int:
    """What the tiles are worth as one set, or 0 if they are not a set."""
    numbered = [tile for tile in tiles if tile != "J"]
    if len(tiles) < 3 or len(set(numbered)) < len(numbered):
        return 0
    size, numbers = len(tiles), [int(tile[1:]) for tile in numbered]
    is_group = len(set(numbers)) == 1 and size <= 4
    is_run = len({tile[0] for tile in numbered}) == 1 and max(numbers) - min(numbers) < size <= 13
    start = min(*numbers, 14 - size)
    return max(is_group * size * numbers[0], is_run * sum(range(start, start + size)))


def serve(choose: Callable[[View], Optional[Table]]) -> None:
    """Answers requests until the input ends."""
    for line in sys.stdin:
        request = json.loads(line)
        random.seed(request["seed"])
        sets = [text.split() for text in request["table"].split("|") if text != "-"]
        opened = request["opened"][request["seat"]]
        table = choose(
            View(sets, request["rack"].split(), opened, request["rules"]["meld"], request["pool"]))
        print("|".join(" ".join(tiles) for tiles in table) if table else "draw", flush=True)


def choose_table(view: View) -> Optional[Table]:
    """Your strategy: the whole new table, or None to draw. This one lays a set or adds a tile."""
    for trio in combinations(view.rack, 3):
        if points([*trio]) >= (1 if view.opened else max(view.meld, 1)):
            return [*view.table, [*trio]]
    for tiles in view.table if view.opened else []:
        for tile in view.rack:
            if points([*tiles, tile]):
                tiles.append(tile)
                return view.table
    return None


if __name__ == "__main__":
    serve(choose_table)
