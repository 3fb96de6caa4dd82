"""From Python's players, games and settings to the words of the command line."""

from __future__ import annotations

import functools
import os
import re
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
Ranges = Union[Mapping[str, Union[tuple[float, float], range, str]], Iterable[str]]

_RANGE = r"-?\d+\.\.-?\d+"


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
    value = _simplest(value)
    if isinstance(value, (list, tuple, dict, set, range)):
        raise InputError(
            f"{described(value)} is no value of an option or a setting; give one value"
        )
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
    drive, rest = os.path.splitdrive(spec)
    strategy, _, own = rest.partition(":")
    parts = sorted(filter(None, [own, *options]), key=lambda part: "cmd=" in part)
    return f"{drive}{strategy}:{','.join(parts)}" if parts else drive + strategy


def _simplest(value: Any) -> Any:
    """A number of numpy's as Python's, and a range as a spec writes it."""
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    return value.item() if getattr(value, "shape", None) == () else value


def _code_and_options(
    target: Callable[..., Any], options: Mapping[str, Any], call: Call
) -> tuple[str, list[str]]:
    """Options that text cannot give become part of the code."""
    from ._callables import Purpose, is_plain, parameters_of

    usual = parameters_of(target, Purpose.STRATEGY)

    def fits_text(name: str, value: object) -> bool:
        kinds = (type(usual.get(name)), type(value))
        if kinds == (int, str):
            return re.fullmatch(_RANGE, str(value)) is not None
        return name in usual and (kinds[0] is kinds[1] or kinds == (float, int)) and is_plain(value)

    simplest = {name: _simplest(value) for name, value in options.items()}
    written = {name: value for name, value in simplest.items() if fits_text(name, value)}
    others = {
        name: options[name] if isinstance(options[name], range) else value
        for name, value in simplest.items()
        if name not in written
    }
    code = call.code.add(functools.partial(target, **others) if others else target)
    return code, _assignments(written)


def _with_shared(function: Callable[..., Any], shared: Mapping[str, int]) -> Callable[..., Any]:
    """The engine can set only an argument whose default is a number."""
    from ._callables import arguments_of

    lacking = {each.name for each in arguments_of(function) if type(each.default) is not int}
    defaults = {name: value for name, value in shared.items() if name in lacking}
    if not defaults:
        return function
    return functools.partial(function, **defaults)


def _entry(given: object, call: Call, shared: Mapping[str, int]) -> Entry:
    """With the name that it goes by, unless that is its spec."""
    made = given if isinstance(given, Player) else Player(given, {})  # type: ignore[arg-type]
    strategy, options = made._strategy, dict(made._options)
    if callable(strategy):
        code, written = _code_and_options(_with_shared(strategy, shared), options, call)
        return Entry(_with_options(code, written), _with_options(f"python:code={code}", written))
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


def entries(players: Iterable[Players], call: Call, shared: Mapping[str, int]) -> Iterator[Entry]:
    """`shared` are options that every player which has them will be given."""
    for group in players:
        if isinstance(group, Mapping):
            for name, each in group.items():
                yield Entry(str(name), _entry(each, call, shared).spec)
        elif isinstance(group, (set, frozenset)):
            raise InputError("a set of players has no order; give a list")
        elif isinstance(group, Iterable) and not isinstance(group, str) and not callable(group):
            yield from (_entry(each, call, shared) for each in group)
        else:
            yield _entry(group, call, shared)


def specs_and_names(entered: Iterable[Entry]) -> tuple[list[str], dict[int, str]]:
    """As a plan takes them."""
    specs, names = [], {}
    for place, (name, spec) in enumerate(entered):
        if name is not None and re.search(f"={_RANGE}", spec):
            # Each player of a range gets its value after the name.
            stem = re.sub(rf"[:,]\w+={_RANGE}", "", name).replace(":", " ")
            spec = f"{stem}={spec}"
        elif name is not None:
            names[place] = name
        specs.append(spec)
    return specs, names


def ranges_of(given: Ranges) -> list[str]:
    """Each as NAME=LOW..HIGH."""
    if not isinstance(given, Mapping):
        return [given] if isinstance(given, str) else [text_of(each) for each in given]
    texts = []
    for name, ends in given.items():
        is_pair = isinstance(ends, (tuple, list)) and len(ends) == 2
        if not is_pair and not isinstance(_simplest(ends), str):
            raise InputError(f"the range of {name} is {described(ends)}; give (LOW, HIGH)")
        texts.append(f"{name}={'..'.join(map(text_of, ends)) if is_pair else text_of(ends)}")
    return texts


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
    if callable(game) and not isinstance(rules, str):
        code, listed = _code_and_options(game, rules or {}, call)
        return "python", [f"code={code}", *listed]
    if isinstance(rules, str):
        listed = rules.split(",")
    else:
        listed = _assignments(rules or {}, dashed=not is_in_python(game))
    if not is_in_python(game):
        return None if game is None else text_of(game), listed
    return "python", [f"code={call.code.add(game) if callable(game) else text_of(game)}", *listed]
