"""What the engine asks of a state of a game in Python."""

from __future__ import annotations

from typing import Any

from ._errors import InputError, described
from ._game import Game, attributes_of

_LONGEST_PICTURE = 10_000
_LARGEST_SCORE = 10**6
# Stands for another state, whose contents may have no end.
_LINK = object()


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
        first, second = (float(scores[seat]) for seat in range(len(scores)))
    except (LookupError, TypeError, ValueError):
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


def _frozen(value: Any, within: tuple[Any, ...]) -> Any:
    """A copy made of plain values, which differs if anything inside differs."""
    if value is None or isinstance(value, (int, float, str, bytes)) or callable(value):
        return value
    if isinstance(value, type(within[0])) or any(value is each for each in within):
        return _LINK
    within += (value,)
    if hasattr(value, "tobytes"):
        return getattr(value, "shape", None), value.tobytes()
    if isinstance(value, (set, frozenset)):
        return sorted(repr(_frozen(each, within)) for each in value)
    if isinstance(value, dict):
        return [_frozen(each, within) for each in value.items()]
    if isinstance(value, (list, tuple)):
        return [each if type(each) in (int, str) else _frozen(each, within) for each in value]
    parts = attributes_of(value)
    return _frozen(parts, within) if parts else repr(value)


def contents_of(state: Game) -> dict[str, str]:
    """By attribute."""
    parts = attributes_of(state).items()
    return {name: repr(_frozen(value, (state,))) for name, value in parts if "cache" not in name}


def position_of(state: Game) -> str | None:
    """The same only for the same position. None if some part is known only by its address."""
    text = repr(contents_of(state))
    return None if " at 0x" in text else text


def changed_in(state: Game, before: dict[str, str]) -> str | None:
    """An attribute that is new, or was None, is taken for something that the state remembers."""
    now = contents_of(state)
    return next((name for name, was in before.items() if was not in ("None", now.get(name))), None)
