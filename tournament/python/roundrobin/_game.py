"""Games as classes."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, TypeVar

from . import _core
from ._errors import InputError, blame_the_game

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_State = TypeVar("_State", bound="Game")


class Game:
    """A game for two with no chance and nothing hidden. An instance is a state that never changes.

    The class called with no arguments is the start, and its keyword arguments are its rules. Give
    it `to_move`, `moves`, `after` and `scores`. It may add `evaluate` and `__str__`.
    """

    to_move: int
    """The seat to move, 0 or 1. The same seat may move twice running."""

    def moves(self) -> Iterable[str]:
        """The legal moves, each one word. There are none once the game is over, and only then."""
        raise InputError(f"{type(self).__name__} has no moves(); define it")

    def after(self: _State, move: str) -> _State:
        """A new state, after a legal move."""
        raise InputError(f"{type(self).__name__} has no after(move); define it")

    def scores(self) -> tuple[float, float]:
        """By seat, once the game is over. The higher wins."""
        raise InputError(f"{type(self).__name__} has no scores(); define it")

    def evaluate(self) -> float:
        """A guess at the value of an unfinished game, for the seat to move."""
        return 0

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        if not hasattr(cls.after, "_counts_boards"):
            cls.after = _counting(cls.after)  # type: ignore[assignment]

    def __repr__(self) -> str:
        parts = (f"{name}={value!r}" for name, value in attributes_of(self).items())
        return f"{type(self).__name__}({', '.join(parts)})"

    def _repr_html_(self) -> str:
        import html

        return f"<pre>{html.escape(str(self))}</pre>"


def _counting(plain: Callable[[Any, str], Any]) -> Callable[..., Any]:
    @functools.wraps(plain)
    def after(self: Game, move: str) -> Any:
        if type(self).after is after:  # and not reached through super()
            _core.count_board()
        try:
            return plain(self, move)
        except Exception as error:
            if not isinstance(error, RecursionError) and move in list(self.moves()):
                blame_the_game(error)
            raise

    after.__dict__["_counts_boards"] = True
    return after


def attributes_of(value: object) -> dict[str, Any]:
    slots = [name for each in type(value).__mro__ for name in each.__dict__.get("__slots__", ())]
    found = {
        name: getattr(value, name) for name in slots if "__" not in name and hasattr(value, name)
    }
    return {**found, **getattr(value, "__dict__", {})}
