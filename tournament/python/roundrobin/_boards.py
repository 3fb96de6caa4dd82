"""Boards outside a game, and what boards do for numpy, `copy` and notebooks."""

from __future__ import annotations

import importlib
from typing import Any

from . import _core, _drawing
from ._call import Call
from ._players import AnyGame, Rules, game_and_rules, is_in_python


def board(game: AnyGame = "othello", rules: Rules | None = None, *, position: str = "") -> Any:
    """What a strategy is given at the start of the game, or at a position such as "f5d6".

    That is a `Board`, a `RummikubView`, or a state of a game of your own.
    """
    call = Call()
    name, listed = game_and_rules(game, rules, call)
    if not is_in_python(game):
        return _core.board(name or "", listed, position)
    with call:
        return _core.board(name or "", listed, position)


def _as_array(self: _core.Board, dtype: Any = None, copy: bool | None = None) -> Any:
    return importlib.import_module("numpy").array(self.cells, dtype).reshape(self.shape)


def _itself(self: object, memo: object = None) -> object:
    return self


for _kind, _draw in ((_core.Board, _drawing.board), (_core.RummikubView, _drawing.rummikub)):
    _added = {"__array__": _as_array, "__copy__": _itself, "__deepcopy__": _itself}
    for _name, _method in {**_added, "_repr_html_": _draw}.items():
        setattr(_kind, _name, _method)
