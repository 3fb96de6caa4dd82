"""All that decides how a function or a class plays, so that a change to it is noticed."""

from __future__ import annotations

import contextlib
import dis
import functools
import inspect
import sys
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ._files import is_installed, sources_of_module

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names_in(inner)


def _imported_by(code: CodeType) -> Iterator[str]:
    yield from (each.argval for each in dis.get_instructions(code) if each.opname == "IMPORT_NAME")
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _imported_by(inner)


def _source_of(function: Any) -> str:
    try:
        return inspect.getsource(function)
    except OSError:  # it was typed at a prompt
        return ""


def _is_users(value: Any) -> bool:
    name = getattr(value, "__module__", None) or "builtins"
    return not is_installed(name, sys.modules.get(name))


def _is_simple(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return all(type(each) in (int, float, str) for each in value)
    return value is None or isinstance(value, (int, float, str, bytes, range))


def _parts_of_function(function: Any) -> list[Any]:
    code = function.__code__
    constants = [each for each in code.co_consts if not inspect.iscode(each)]
    parts = [_source_of(function), code.co_code, constants, code.co_names]
    parts += [function.__defaults__, function.__kwdefaults__]
    imported = list(_imported_by(code))
    if imported:  # which may be relative
        imported.append(function.__globals__.get("__package__") or "")
    parts += [sources_of_module(name) for name in imported if name]
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # it is empty
            parts.append(cell.cell_contents)
    return parts + [function.__globals__.get(name) for name in _names_in(code)]


def _parts_of(value: Any) -> list[Any]:
    if inspect.ismodule(value):
        members = {} if is_installed(value.__name__, value) else vars(value)
        return [member for name, member in members.items() if name[:2] != "__"]
    if isinstance(value, (list, tuple, dict)):
        return [len(value), *(value.items() if isinstance(value, dict) else value)]
    if isinstance(value, (set, frozenset)):
        return sorted(map(repr, value))
    if isinstance(value, functools.partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, (property, functools.cached_property)):
        return [value.fget if isinstance(value, property) else value.func]
    if inspect.ismethod(value) or isinstance(value, (staticmethod, classmethod)):
        return [value.__func__, getattr(value, "__self__", None)]
    if hasattr(type(value), "tobytes"):
        return [value.tobytes()]
    if not _is_users(value):
        return []
    if inspect.isclass(value):
        own = vars(value).items()
        return [*value.__bases__, *(v for k, v in own if k[:2] != "__" or callable(v))]
    if inspect.isfunction(value):
        return _parts_of_function(value)
    return [type(value), getattr(value, "__dict__", None)]


def _reached_from(target: Any, *, with_data: bool) -> Iterator[Any]:
    """Its code and data, and those that they name, as far as these are the user's own."""
    seen = {}  # which keeps each alive, and so its id its own
    waiting = [target]
    while waiting:
        value = waiting.pop()
        if not with_data and isinstance(value, (list, tuple, dict, set, frozenset, ModuleType)):
            continue
        if _is_simple(value):
            yield value
        elif id(value) not in seen:
            seen[id(value)] = value
            yield value
            waiting += _parts_of(value)


def names_used_by(target: Any) -> set[str]:
    functions = filter(inspect.isfunction, _reached_from(target, with_data=False))
    return {name for each in functions if _is_users(each) for name in _names_in(each.__code__)}


def pieces_of(target: Any) -> Iterator[bytes]:
    for each in filter(_is_simple, _reached_from(target, with_data=True)):
        yield each if isinstance(each, bytes) else ascii(each).encode() + b";"
