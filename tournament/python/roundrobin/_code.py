"""The user's functions and classes, by the text that stands for each in a spec."""

from __future__ import annotations

import copy
import functools
import hashlib
import importlib
import importlib.util
import re
from typing import TYPE_CHECKING, Any

from ._callables import (
    USUAL_NAMES,
    Plain,
    Purpose,
    arguments_of,
    is_class,
    is_instance,
    method_of,
    parameters_of,
    unbound,
    unfitness,
)
from ._errors import InputError, described
from ._files import Imports, PythonFile
from ._players import split_code
from ._sources import names_used_by, pieces_of

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from types import ModuleType

    from ._chance import Chance


def _choose_in(module: ModuleType, file: str, purpose: Purpose) -> Any:
    """The one with a usual name, or else the only one that fits and is no other's helper."""
    members = vars(module)
    if purpose is Purpose.STRATEGY and "serve" in members and "Board" in members:
        raise InputError(f"{file} is a program of the starter kit; write 'bot:cmd=python3 {file}'")
    for name in USUAL_NAMES[purpose]:
        if name in members:
            return members[name]
    # One that takes nothing, like main(), may well use the one that is wanted.
    defined = {
        name: each
        for name, each in members.items()
        if getattr(unbound(each), "__module__", None) == module.__name__
        and callable(each)
        and (is_class(each) or arguments_of(each))
    }
    helpers = {used for name, each in defined.items() for used in names_used_by(each) - {name}}
    faults = {name: unfitness(each, purpose) for name, each in defined.items() if name[0] != "_"}
    fit = [name for name, fault in faults.items() if not fault]
    main = fit if purpose is Purpose.GAME and len(fit) == 1 else sorted(set(fit) - helpers)
    if len(main) == 1:
        return defined[main[0]]
    unfit = [f"{name} {fault}" for name, fault in faults.items() if fault and name not in helpers]
    wanted = "subclass of roundrobin.Game" if purpose is Purpose.GAME else "function of a board"
    cure = (
        f"has {', '.join(fit)}; choose one, as in {file}@{fit[-1]}" if fit else f"has no {wanted}"
    )
    raise InputError(". Its ".join([f"{file} {cure}", *([] if main else unfit[-1:])]))


def _import_numpy_if_among(names: Iterable[str]) -> None:
    """So that it is there to be seeded before its first use."""
    if any(name.partition(".")[0] == "numpy" for name in names) and importlib.util.find_spec(
        "numpy"
    ):
        importlib.import_module("numpy")


def _hash_of(pieces: Iterable[bytes]) -> str:
    whole = hashlib.sha256()
    for piece in pieces:
        whole.update(piece)
    return whole.hexdigest()[:16]


class Code:
    """All that one call may use."""

    def __init__(self, chance: Chance) -> None:
        self.imports = Imports()
        self._chance = chance
        self._passed: dict[str, Any] = {}
        self._files: dict[str, tuple[PythonFile, ModuleType]] = {}
        self._found: dict[tuple[str, Purpose], tuple[Any, dict[str, Plain]]] = {}

    def add(self, target: Any) -> str:
        """Returns the text that now stands for it."""
        plain = unbound(target)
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
            if fault := unfitness(target, purpose):
                raise InputError(f"{text if callable(target) else described(target)} {fault}")
            self._found[text, purpose] = target, parameters_of(target, purpose)
        return self._found[text, purpose]

    def maker(self, texts: Mapping[str, str], purpose: Purpose) -> Callable[[], Any]:
        """Of a game's start, or of a player's function for one game."""
        target, parameters = self.find(texts["code"], purpose)
        given = {
            name: texts[name] == "true" if isinstance(usual, bool) else type(usual)(texts[name])
            for name, usual in parameters.items()
        }
        bound = target if given == parameters else functools.partial(target, **given)
        file, _ = split_code(texts["code"])
        folder = self._load(file)[0].path.parent if file else None

        def make() -> Any:
            if folder:
                self.imports.enter(folder)
            if purpose is Purpose.GAME:
                self._chance.refuse_game_of_chance(bound)
                return bound()
            function = _for_one_game(bound, purpose)
            return in_its_folder(function) if folder else function

        def in_its_folder(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
            def call(board: Any) -> Any:
                self.imports.enter(folder)
                return function(board)

            return call

        return make

    def sources(self, text: str) -> dict[str, str]:
        """A hash of each piece of its source."""
        if file := split_code(text)[0]:
            return {name: _hash_of([each]) for name, each in self._load(file)[0].sources.items()}
        return {text: _hash_of(pieces_of(self._passed_as(text)))}

    def _passed_as(self, text: str) -> Any:
        if text not in self._passed:
            raise InputError(
                f"{text} is Python code that no file holds; pass it again, from Python"
            )
        return self._passed[text]

    def _load(self, name: str) -> tuple[PythonFile, ModuleType]:
        if name not in self._files:
            self.imports.enter(None)
            file = PythonFile(name)
            _import_numpy_if_among(file.imports)
            self._chance.seed(0)  # for tables that it draws as it is loaded
            self._files[name] = file, self.imports.run(file)
        return self._files[name]

    def _look_for(self, text: str, purpose: Purpose) -> Any:
        file, name = split_code(text)
        if file is None:
            _import_numpy_if_among(names_used_by(self._passed_as(text)))
            return self._passed_as(text)
        module = self._load(file)[1]
        if name is None:
            return _choose_in(module, file, purpose)
        if name not in vars(module):
            raise InputError(f"{file} has no {name}; check the name")
        return vars(module)[name]


def _for_one_game(target: Any, purpose: Purpose) -> Any:
    if is_class(target):
        return getattr(target(), method_of(unbound(target), purpose) or "")
    try:
        return copy.deepcopy(target) if is_instance(target) else target
    except TypeError as error:
        raise InputError(
            f"each game gets a copy of an object, and this one has none ({error}); to share it, "
            "give lambda board: player(board)"
        ) from None
