"""Boards as HTML, for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ._core import Board, RummikubView

# The ground, and each seat's name and colour.
_LOOKS = {
    "othello": ("#2e7d4f", ("Black", "#111"), ("White", "#fff")),
    "connect4": ("#24509e", ("Red", "#d8342c"), ("Yellow", "#f5cf33")),
    "kalah": ("#8a5a2b", ("South", "#f7e8cf"), ("North", "#dcc094")),
}
_TILE_COLOURS = {"b": "#0062a0", "o": "#8a5d00", "r": "#c21f3a"}


# Shapes are placed by column and row, with room for labels at -1.


def _disc(column: float, row: float, colour: str, radius: float = 0.42) -> str:
    return f'<circle cx="{column}" cy="{row}" r="{radius}" fill="{colour}"/>'


def _label(column: float, row: float, text: object, colour: str = "currentColor") -> str:
    return f'<text x="{column}" y="{row + 0.15}" fill="{colour}">{text}</text>'


def _discs(position: Board, colours: list[str]) -> Iterable[str]:
    rows, columns = position.shape
    is_othello = position.game == "othello"
    files = "abcdefghijkl" if is_othello else "123456789"
    yield from (_label(column, -0.85, files[column]) for column in range(columns))
    yield from (_label(-0.85, row, row + 1) for row in range(rows) if is_othello)
    moves = position.moves()
    for index, cell in enumerate(position.cells):
        row, column = divmod(index, columns)
        yield _disc(column, row, colours[position.to_move ^ (cell < 0)] if cell else "#0003")
        if f"{files[column]}{row + 1}" in moves and is_othello:
            yield _disc(column, row, colours[position.to_move], 0.1)


def _pits(position: Board, colours: list[str]) -> Iterable[str]:
    """South sits below, and the seeds go round against the clock."""
    places = position.shape[1]
    for index, seeds in enumerate(position.cells):
        side, place = divmod(index, places)
        seat = position.to_move ^ side
        is_store = place == places - 1
        column = places - 1 - place if seat else place + 1
        row = 0.5 if is_store else 1 - seat
        yield _disc(column, row, colours[seat]) + _label(column, row, abs(seeds), "#111")
        if not is_store:
            yield _label(column, -0.85 if seat else 1.85, place + 1)


def board(position: Board) -> str:
    ground, *seats = _LOOKS[position.game]
    rows, columns = position.shape
    is_kalah = position.game == "kalah"
    columns += is_kalah
    shapes = (_pits if is_kalah else _discs)(position, [colour for _, colour in seats])
    width, height = columns + 1, rows + 1 + 0.5 * is_kalah
    status = f"{seats[position.to_move][0]} to move" if position.moves() else "No move is left"
    return (
        f'<div><svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.3 -1.3 {width} {height}" '
        f'width="{32 * width}" height="{32 * height}" font-size=".45" text-anchor="middle">'
        f'<rect x="-.55" y="-.55" width="{columns + 0.1}" height="{rows + 0.1}" rx=".2" '
        f'fill="{ground}"/>{"".join(shapes)}</svg><br>{status}</div>'
    )


def _tiles(tiles: Iterable[str]) -> str:
    drawn = "".join(
        '<b style="padding:0 .2em;border:1px solid #999;border-radius:.2em;background:#fdf6e3;'
        f'color:{_TILE_COLOURS.get(tile[0], "#111")}">{tile}</b>'
        for tile in tiles
    )
    style = "display:inline-flex;flex-wrap:wrap;gap:1px;margin:.2em .6em .2em 0"
    return f'<span style="{style}">{drawn}</span>'


def rummikub(view: RummikubView) -> str:
    return (
        f"<div>Table: {''.join(map(_tiles, view.table)) or 'empty'}<br>"
        f"Rack of seat {view.to_move}: {_tiles(view.rack)}<br>Pool: {view.pool} tiles</div>"
    )
