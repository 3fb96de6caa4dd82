"""The user's functions and classes, by the text that stands for each in a spec."""

from __future__ import annotations

import enum
import functools
import hashlib
import inspect
import math
import re
from typing import TYPE_CHECKING, Any, Union

from ._errors import InputError, described
from ._files import Files
from ._game import Game
from ._players import split_code

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from types import CodeType, ModuleType

Plain = Union[bool, int, float, str]


class Purpose(enum.IntEnum):
    STRATEGY = 0
    EVALUATION = 1
    GAME = 2


# Of a function in a file, or of the method of a class that has no __call__.
_USUAL_NAMES = {
    Purpose.STRATEGY: ("choose_move", "choose", "strategy"),
    Purpose.EVALUATION: ("evaluate", "evaluation"),
    Purpose.GAME: (),
}
# These mean something of their own in a spec.
_RESERVED = ("cmd", "code", "convention", "eval")


def is_plain(value: object) -> bool:
    """Whether a spec can hold it exactly."""
    if type(value) is str:
        return re.fullmatch(r"[\w./+-]*", value) is not None and ".." not in value
    if type(value) is float:
        return math.isfinite(value) and abs(value) <= 1e300
    return (type(value) is int or type(value) is bool) and abs(value) < 2**53


def _unbound(target: Any) -> Any:
    while isinstance(target, functools.partial):
        target = target.func
    return target


def _is_class(target: Any) -> bool:
    return inspect.isclass(_unbound(target))


def _signature(target: Callable[..., Any]) -> inspect.Signature | None:
    try:
        return inspect.signature(target)
    except ValueError:
        return None  # as for some functions written in C


def parameters_of(target: Callable[..., Any]) -> dict[str, Plain]:
    """The keyword arguments that a spec can set, with their defaults."""
    signature = _signature(target)
    listed = list(signature.parameters.values()) if signature else []
    return {
        each.name: float(each.default)
        if each.annotation in (float, "float") and type(each.default) is int
        else each.default
        for each in (listed if _is_class(target) else listed[1:])
        if each.kind != each.POSITIONAL_ONLY
        and is_plain(each.default)
        and each.name not in _RESERVED
    }


def _method_of(kind: type, purpose: Purpose) -> str | None:
    names = ("__call__", *_USUAL_NAMES[purpose])
    return next((name for name in names if any(name in vars(each) for each in kind.__mro__)), None)


def _unfitness(target: Any, purpose: Purpose) -> str | None:
    """Why it cannot serve, and the cure."""
    kind = _unbound(target)
    is_game = inspect.isclass(kind) and issubclass(kind, Game)
    if purpose is Purpose.GAME and not is_game:
        return "is no game; give a subclass of roundrobin.Game"
    if purpose is not Purpose.GAME and (is_game or not callable(target)):
        return "is no function; give one that takes a board"
    if purpose is not Purpose.GAME and inspect.isclass(kind) and not _method_of(kind, purpose):
        return "has no __call__; give it one that takes a board"
    try:
        bound = target if isinstance(target, functools.partial) else functools.partial(target)
        if signature := _signature(bound.func):
            signature.bind(
                *bound.args, *([] if inspect.isclass(kind) else [None]), **bound.keywords
            )
    except TypeError as error:
        given = "its options" if inspect.isclass(kind) else "a board and its options"
        return f"cannot be called with {given} ({error}); change one or the other"
    return None


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names_in(inner)


def _functions_behind(target: Any, found: list[Any]) -> list[Any]:
    """Adds its own, and those of its module that they name."""
    target = _unbound(target)
    target = inspect.unwrap(getattr(target, "__func__", target))
    if not inspect.isfunction(target):
        for member in vars(target if inspect.isclass(target) else type(target)).values():
            if inspect.isfunction(getattr(member, "__func__", member)):
                _functions_behind(member, found)
    elif target not in found:
        found.append(target)
        for used in map(target.__globals__.get, _names_in(target.__code__)):
            if callable(used) and getattr(used, "__module__", None) == target.__module__:
                _functions_behind(used, found)
    return found


def _choose_in(module: ModuleType, file: str, purpose: Purpose) -> Any:
    """The one with a usual name, or else the only one that fits and is no other's helper."""
    members = vars(module)
    if purpose is Purpose.STRATEGY and "serve" in members and "Board" in members:
        raise InputError(f"{file} is a program of the starter kit; write 'bot:cmd=python3 {file}'")
    for name in _USUAL_NAMES[purpose]:
        if name in members:
            return members[name]
    fit = {
        name: each
        for name, each in members.items()
        if getattr(_unbound(each), "__module__", None) == module.__name__
        and not name.startswith("_")
        and not _unfitness(each, purpose)
    }
    helpers = {
        used
        for name, each in fit.items()
        for function in _functions_behind(each, [])
        for used in _names_in(function.__code__)
        if used != name
    }
    main = [name for name in fit if name not in helpers]
    if len(main) == 1:
        return fit[main[0]]
    if fit:
        raise InputError(f"{file} has {', '.join(fit)}; choose one, as in {file}@{list(fit)[-1]}")
    wanted = "subclass of roundrobin.Game" if purpose is Purpose.GAME else "function of a board"
    raise InputError(f"{file} has no {wanted}; define one")


class Code:
    """All that one call may use."""

    def __init__(self) -> None:
        self.files = Files()
        self._passed: dict[str, Any] = {}
        self._found: dict[tuple[str, Purpose], tuple[Any, dict[str, Plain]]] = {}

    def add(self, target: Any) -> str:
        """Returns the text that now stands for it."""
        plain = _unbound(target)
        stem = re.sub(r"\W", "", getattr(plain, "__name__", type(plain).__name__)) or "function"
        name, count = stem, 1
        while self._passed.setdefault(name, target) is not target:
            count += 1
            name = f"{stem}-{count}"
        return name

    def find(self, text: str, purpose: Purpose) -> tuple[Any, dict[str, Plain]]:
        """With its parameters."""
        if (text, purpose) not in self._found:
            target = self._look_for(text, purpose)
            if fault := _unfitness(target, purpose):
                raise InputError(f"{text if callable(target) else described(target)} {fault}")
            self._found[text, purpose] = target, parameters_of(target)
        return self._found[text, purpose]

    def _look_for(self, text: str, purpose: Purpose) -> Any:
        file, name = split_code(text)
        if file is None:
            if text not in self._passed:
                raise InputError(
                    f"{text} is Python code that no file holds; pass it again, from Python"
                )
            return self._passed[text]
        module = self.files.load(file)
        if name is None:
            return _choose_in(module, file, purpose)
        if name not in vars(module):
            raise InputError(f"{file} has no {name}; check the name")
        return vars(module)[name]

    def maker(self, texts: Mapping[str, str], purpose: Purpose) -> Callable[[], Any]:
        """Of a game's start, or of a player's function for one game."""
        target, parameters = self.find(texts["code"], purpose)
        given = {
            name: texts[name] == "true" if isinstance(usual, bool) else type(usual)(texts[name])
            for name, usual in parameters.items()
        }
        bound = target if given == parameters else functools.partial(target, **given)
        if not _is_class(target):
            return lambda: bound
        method = None if purpose is Purpose.GAME else _method_of(_unbound(target), purpose)
        return lambda: getattr(bound(), method) if method else bound()

    def sources(self, text: str) -> dict[str, str]:
        """A hash of each piece of its source."""
        file, _ = split_code(text)
        pieces = self.files.sources(file) if file else {text: _source_of(self._passed.get(text))}
        return {name: hashlib.sha256(each).hexdigest()[:16] for name, each in pieces.items()}


def _source_of(target: Any) -> bytes:
    pieces = []
    for function in _functions_behind(target, []):
        try:
            pieces.append(inspect.getsource(function).encode())
        except OSError:
            pieces.append(function.__code__.co_code)  # it was typed at a prompt
    return b"".join(pieces)
