"""The generators that need no setting up: the standard library's and numpy's."""

from __future__ import annotations

import contextlib
import random
import sys
from typing import TYPE_CHECKING, Any

from ._errors import InputError

if TYPE_CHECKING:
    from collections.abc import Callable

_TRIED_MOVES = 50


def _generators() -> list[Any]:
    numpy = sys.modules.get("numpy")
    return [random, numpy.random] if numpy else [random]


class Chance:
    """Seeds them during one call, and then leaves them as they were."""

    def __init__(self) -> None:
        self._before: dict[Any, Any] = {}
        self._has_tried_game = False

    def seed(self, number: int) -> None:
        for each in _generators():
            if each not in self._before:
                self._before[each] = each.getstate() if each is random else each.get_state()
            each.seed(number)

    def restore(self) -> None:
        for each, state in self._before.items():
            (each.setstate if each is random else each.set_state)(state)

    def refuse_game_of_chance(self, start: Callable[[], Any]) -> None:
        """Tries its first moves, once."""
        if self._has_tried_game:
            return
        self._has_tried_game = True
        self.seed(0)
        untouched = [each.random() for each in _generators()]
        self.seed(0)
        with contextlib.suppress(Exception):  # for the engine to meet and explain
            state = start()
            for ply in range(_TRIED_MOVES):
                moves = list(state.moves())
                state = state.after(moves[ply % len(moves)])
        if [each.random() for each in _generators()][: len(untouched)] != untouched:
            raise InputError("it draws random numbers, so it could not be replayed; leave them out")
