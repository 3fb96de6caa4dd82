"""From Python's players, games and settings to the words of the command line."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Union

from ._call import Call
from ._errors import InputError, described
from ._game import Game

File = Union[str, "os.PathLike[str]"]
Strategy = Union[File, Callable[..., Any]]
AnyPlayer = Union[Strategy, "Player"]
Players = Union[AnyPlayer, Iterable[AnyPlayer], Mapping[str, AnyPlayer]]
AnyGame = Union[File, type[Game]]
Rules = Union[Mapping[str, object], str]


class Player:
    """A strategy with options, as `player` makes it."""

    def __init__(self, strategy: Strategy, options: Mapping[str, Any]) -> None:
        self._strategy = strategy
        self._options = dict(options)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options.items())
        return f"player({self._strategy!r}{options})"


def player(strategy: Strategy, /, **options: Any) -> Player:
    """A strategy with options: `player("alphabeta", depth=4, eval=my_eval)`.

    The strategy is a built-in one's name, a Python file, a function or a class. The options of a
    function or a class are its keyword arguments.
    """
    return Player(strategy, options)


class Entry(NamedTuple):
    name: str | None
    spec: str


def text_of(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(os.fspath(value) if isinstance(value, os.PathLike) else value)


def _assignments(values: Mapping[str, object], *, dashed: bool = False) -> list[str]:
    """Our own names have dashes, which a keyword cannot."""
    return [
        f"{name.replace('_', '-') if dashed else name}={text_of(value)}"
        for name, value in values.items()
    ]


def _with_options(spec: str, options: list[str]) -> str:
    """A command takes the rest of a spec, so it goes last."""
    strategy, _, own = spec.partition(":")
    parts = sorted(filter(None, [own, *options]), key=lambda part: "cmd=" in part)
    return f"{strategy}:{','.join(parts)}" if parts else strategy


def _function_entry(function: Callable[..., Any], options: dict[str, Any], call: Call) -> Entry:
    from ._code import is_plain, parameters_of

    usual = parameters_of(function)

    def fits_spec(name: str, value: object) -> bool:
        kinds = (type(usual.get(name)), type(value))
        is_same = kinds[0] is kinds[1] or kinds == (float, int)
        return (name in usual and is_same and is_plain(value)) or kinds == (int, str)  # a range

    written = {name: value for name, value in options.items() if fits_spec(name, value)}
    others = {name: value for name, value in options.items() if name not in written}
    code = call.code.add(functools.partial(function, **others) if others else function)
    return Entry(
        _with_options(code, _assignments(written)),
        _with_options(f"python:code={code}", _assignments(written)),
    )


def _entry(given: object, call: Call) -> Entry:
    """With the name that it goes by, unless that is its spec."""
    made = given if isinstance(given, Player) else Player(given, {})  # type: ignore[arg-type]
    strategy, options = made._strategy, dict(made._options)
    if callable(strategy):
        return _function_entry(strategy, options, call)
    if not isinstance(strategy, (str, os.PathLike)):
        raise InputError(f"{described(strategy)} is no player; give a spec, a function or a class")
    spec = text_of(strategy)
    if not callable(options.get("eval")):
        is_built_in = ".py" not in spec + text_of(options.get("eval"))
        return Entry(None, _with_options(spec, _assignments(options, dashed=is_built_in)))
    code = call.code.add(options["eval"])
    return Entry(
        _with_options(spec, _assignments({**options, "eval": code})),
        _with_options(spec, _assignments({**options, "eval": "python", "code": code})),
    )


def entries(players: Iterable[Players], call: Call) -> Iterator[Entry]:
    for group in players:
        if isinstance(group, Mapping):
            yield from (Entry(str(name), _entry(each, call).spec) for name, each in group.items())
        elif isinstance(group, (set, frozenset)):
            raise InputError("a set of players has no order; give a list")
        elif isinstance(group, Iterable) and not isinstance(group, str) and not callable(group):
            yield from (_entry(each, call) for each in group)
        else:
            yield _entry(group, call)


def split_code(text: str) -> tuple[str | None, str | None]:
    """The file and the name of `FILE.py@NAME`, as far as it has them."""
    if text.lower().endswith(".py"):
        return text, None
    file, _, name = text.rpartition("@")
    return (file, name) if file.lower().endswith(".py") else (None, None)


def is_in_python(game: AnyGame | None) -> bool:
    return callable(game) or split_code(text_of(game))[0] is not None


def game_and_rules(
    game: AnyGame | None, rules: Rules | None, call: Call
) -> tuple[str | None, list[str]]:
    if isinstance(game, Game):
        raise InputError(f"the game is a state; give its class, as in game={type(game).__name__}")
    if not isinstance(rules or "", (str, Mapping)):
        raise InputError(f"the rules are {described(rules)}; give a dict, as in {{'size': 6}}")
    if isinstance(rules, str):
        listed = rules.split(",")
    else:
        listed = _assignments(rules or {}, dashed=not is_in_python(game))
    if not is_in_python(game):
        return None if game is None else text_of(game), listed
    code = call.code.add(game) if callable(game) else text_of(game)
    return "python", [f"code={code}", *listed]
