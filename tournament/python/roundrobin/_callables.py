"""What a function or a class is fit for, and which of its arguments a spec can set."""

from __future__ import annotations

import enum
import functools
import inspect
import math
import re
from typing import TYPE_CHECKING, Any, Union

from ._game import Game

if TYPE_CHECKING:
    from collections.abc import Callable

Plain = Union[bool, int, float, str]


class Purpose(enum.IntEnum):
    STRATEGY = 0
    EVALUATION = 1
    GAME = 2


# Of a function in a file, or of the method of a class that has no __call__.
USUAL_NAMES = {
    Purpose.STRATEGY: ("choose_move", "choose", "strategy"),
    Purpose.EVALUATION: ("evaluate", "evaluation"),
    Purpose.GAME: (),
}
# These mean something of their own in any spec, and these in that of a search.
_RESERVED = ("cmd", "code", "convention", "eval")
_OF_THE_SEARCH = ("boards", "deepen", "depth", "order", "table", "ties", "time")


def is_plain(value: object) -> bool:
    """Whether a spec can hold it exactly."""
    if type(value) is str:
        return re.fullmatch(r"[\w./+-]*", value) is not None and ".." not in value
    if type(value) is float:
        return math.isfinite(value) and abs(value) <= 1e300
    return (type(value) is int or type(value) is bool) and abs(value) < 2**53


def unbound(target: Any) -> Any:
    while isinstance(target, functools.partial):
        target = target.func
    return target


def is_class(target: Any) -> bool:
    return inspect.isclass(unbound(target))


def is_instance(target: Any) -> bool:
    """Whether it is an object of the user's, or a method of one."""
    return inspect.ismethod(unbound(target)) or inspect.isfunction(type(unbound(target)).__call__)


def _signature(target: Callable[..., Any]) -> inspect.Signature | None:
    try:
        return inspect.signature(target)
    except ValueError:
        return None  # as for some functions written in C


def arguments_of(target: Callable[..., Any]) -> list[inspect.Parameter]:
    signature = _signature(target)
    return list(signature.parameters.values()) if signature else []


def parameters_of(target: Callable[..., Any], purpose: Purpose) -> dict[str, Plain]:
    """The keyword arguments that a spec can set, with their defaults."""
    taken = _RESERVED + (_OF_THE_SEARCH if purpose is Purpose.EVALUATION else ())
    found = {}
    for each in arguments_of(target)[0 if is_class(target) else 1 :]:
        if each.kind != each.POSITIONAL_ONLY and is_plain(each.default) and each.name not in taken:
            is_real = each.annotation in (float, "float") and type(each.default) is int
            found[each.name] = float(each.default) if is_real else each.default
    return found


def method_of(kind: type, purpose: Purpose) -> str | None:
    names = ("__call__", *USUAL_NAMES[purpose])
    return next((name for name in names if any(name in vars(each) for each in kind.__mro__)), None)


def unfitness(target: Any, purpose: Purpose) -> str | None:
    """Why it cannot serve, and the cure."""
    is_game = is_class(target) and issubclass(unbound(target), Game)
    if purpose is Purpose.GAME and not is_game:
        return "is no game; give a subclass of roundrobin.Game"
    if purpose is not Purpose.GAME and (is_game or not callable(target)):
        return "is no function; give one that takes a board"
    if purpose is not Purpose.GAME and is_class(target) and not method_of(unbound(target), purpose):
        return "has no __call__; give it one that takes a board"
    bound = target if isinstance(target, functools.partial) else functools.partial(target)
    board = [] if is_class(target) else [None]
    try:
        if signature := _signature(bound.func):
            signature.bind(*bound.args, *board, **bound.keywords)
    except TypeError as error:
        given = "a board and its options" if board else "its options"
        return f"cannot be called with {given} ({error}); change one or the other"
    return None
