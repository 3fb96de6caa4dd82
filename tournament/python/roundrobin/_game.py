"""Games as classes, and what the engine asks of their states."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, TypeVar

from . import _core
from ._errors import InputError, described

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_State = TypeVar("_State", bound="Game")
_LONGEST_PICTURE = 10_000
_LARGEST_SCORE = 10**6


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
        parts = (f"{name}={value!r}" for name, value in _attributes(self).items())
        return f"{type(self).__name__}({', '.join(parts)})"

    def _repr_html_(self) -> str:
        import html

        return f"<pre>{html.escape(str(self))}</pre>"


def _counting(plain: Callable[[Any, str], Any]) -> Callable[..., Any]:
    @functools.wraps(plain)
    def after(self: Game, move: str) -> Any:
        if type(self).after is after:  # and not reached through super()
            _core.count_board()
        return plain(self, move)

    after.__dict__["_counts_boards"] = True
    return after


def turn_in(state: object) -> tuple[int, list[object]]:
    """The seat to move, and its moves."""
    if not isinstance(state, Game):
        raise InputError(f"after() returned {described(state)}; return the new state")
    seat = getattr(state, "to_move", None)
    if callable(seat):
        seat = seat()
    if seat not in (0, 1):
        raise InputError(f"to_move is {described(seat)}; give each state a to_move of 0 or 1")
    moves = state.moves()
    if isinstance(moves, (str, set, frozenset)) or not hasattr(moves, "__iter__"):
        # The order of a set differs from run to run.
        raise InputError(f"moves() returned {described(moves)}; return a list of str")
    return int(seat == 1), list(moves)


def scores_of(state: Game) -> tuple[int, int]:
    scores = state.scores()
    try:
        first, second = map(float, scores)
    except (TypeError, ValueError):
        first = second = float("nan")
    if not (abs(first) <= _LARGEST_SCORE and abs(second) <= _LARGEST_SCORE):
        raise InputError(
            f"scores() returned {described(scores)}; return two numbers, each within a million"
        )
    if first != second and round(first) == round(second):
        raise InputError(
            f"scores() returned {scores}, and whole numbers are stored; scale them to differ by 1"
        )
    return round(first), round(second)


def picture_of(state: Game) -> str:
    picture = "\n".join(str(state).splitlines()).strip("\n")
    if len(picture) > _LONGEST_PICTURE:
        raise InputError(
            f"a state's text is over {_LONGEST_PICTURE} letters; give it a short __str__"
        )
    return picture + "\n"


def _attributes(value: object) -> dict[str, Any]:
    slots = [name for each in type(value).__mro__ for name in each.__dict__.get("__slots__", ())]
    found = {
        name: getattr(value, name) for name in slots if "__" not in name and hasattr(value, name)
    }
    return {**found, **getattr(value, "__dict__", {})}


def _frozen(value: Any, within: tuple[int, ...]) -> Any:
    """A copy made of plain values, which differs if anything inside differs."""
    if value is None or isinstance(value, (int, float, str, bytes)) or callable(value):
        return value
    if id(value) in within or isinstance(value, Game):
        return None  # a link to another state is no part of this one
    within += (id(value),)
    if hasattr(value, "tobytes"):
        return value.tobytes()
    if isinstance(value, (set, frozenset)):
        return sorted(repr(_frozen(each, within)) for each in value)
    if isinstance(value, dict):
        return [_frozen(each, within) for each in value.items()]
    if isinstance(value, (list, tuple)):
        return [each if type(each) in (int, str) else _frozen(each, within) for each in value]
    return _frozen(_attributes(value), within) or repr(value)


def contents_of(state: Game) -> dict[str, str]:
    """By attribute. Two states are the same position if these are equal."""
    return {name: repr(_frozen(value, ())) for name, value in _attributes(state).items()}


def changed_in(state: Game, before: dict[str, str]) -> str | None:
    """An attribute that is new, or was None, is taken for something that the state remembers."""
    now = contents_of(state)
    return next((name for name, was in before.items() if was not in ("None", now.get(name))), None)
