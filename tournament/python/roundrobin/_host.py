"""All that the engine asks of Python. Its C++ finds these by name."""

from __future__ import annotations

import gc
import io
import math
import os
import signal
import sys
from typing import TYPE_CHECKING, Any

from ._call import Call
from ._errors import (
    InputError,
    OutOfTime,
    RunFailure,
    cause_of,
    described,
    is_the_games,
    traceback_of,
)
from ._output import flush_output, note, relay, show_progress, warn, write
from ._state import changed_in, contents_of, picture_of, position_of, scores_of, turn_in

if TYPE_CHECKING:
    from collections.abc import Callable

__all__ = [
    "InputError",
    "OutOfTime",
    "RunFailure",
    "cause_of",
    "changed_in",
    "contents_of",
    "described",
    "flush_output",
    "note",
    "picture_of",
    "position_of",
    "scores_of",
    "show_progress",
    "traceback_of",
    "turn_in",
    "warn",
    "write",
]

# Dropping a notebook's streams in a worker would close them.
_inherited_streams: list[object] = []


def parameters(code: str, purpose: int) -> dict[str, Any]:
    from ._callables import Purpose

    return Call.current.code.find(code, Purpose(purpose))[1]


def maker(texts: dict[str, str], purpose: int) -> Callable[[], Any]:
    from ._callables import Purpose

    return Call.current.code.maker(texts, Purpose(purpose))


def sources(code: str) -> dict[str, str]:
    return Call.current.code.sources(code)


def seed(number: int) -> None:
    Call.current.chance.seed(number)


def is_debugging() -> bool:
    return Call.current.debug


def uses_workers() -> bool:
    return Call.current.uses_workers


def ends_the_run(cause: str, error: BaseException | None) -> bool:
    """Of a mistake. When debugging, any does, and the call then raises it."""
    call = Call.current
    if call.debug and call.error is None:
        call.error = error or InputError(cause)
    return call.debug or is_the_games(error)


def whole_value(value: Any) -> int | None:
    """Of what a strategy thinks its move is worth. Records hold only whole numbers."""
    if value is not None and not hasattr(value, "__float__"):
        raise InputError(f"it gave its move the value {described(value)}; give a number")
    is_whole = value is not None and abs(value) < 2**31 and value == math.floor(value)
    return int(value) if is_whole else None


def become_worker(send: Callable[[str, str], None], is_late: Callable[[], bool]) -> int:
    """Sets up a forked process, and returns the signal that ends a call which is late."""

    def end_if_late(number: int, frame: object) -> None:
        if is_late():
            raise OutOfTime

    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGUSR1, end_if_late)
    # A terminal or a scheduler signals us too, but only the original decides when to stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: None)
    if Call.current.is_command:
        os.dup2(2, 1)  # also for what C code and other programs print
    gc.freeze()  # what is garbage here is the original's to clean up
    _inherited_streams.extend((sys.stdin, sys.stdout, sys.stderr))
    sys.stdin = io.StringIO()
    for name in ("stdout", "stderr"):
        setattr(sys, name, relay(name, send))
    return int(signal.SIGUSR1)
