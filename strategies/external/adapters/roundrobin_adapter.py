"""What the adapters in Python share. It is put beside each one that runs."""

from __future__ import annotations

import contextlib
import functools
import importlib
import io
import json
import operator
import os
import random
import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeVar

Mark = TypeVar("Mark")

# The student's program sees its own command line, and no input. What it prints is its log.
del sys.argv[0]
STUDENT = Path(sys.argv[0]).absolute()
_requests = os.fdopen(os.dup(0), "rb")
_replies = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr

_latest_seed = 0
_printed = io.BytesIO()
_STANDARD_LIBRARY = os.path.dirname(os.__file__)


class Request:
    def __init__(self, line: bytes) -> None:
        self.fields: dict[str, Any] = json.loads(line)
        self.seat: int = self.fields.get("seat", int(self.fields.get("side") == "O"))
        self.seconds: float = self.fields["think_ms"] / 1000

    def cells(self, marks: Sequence[Mark]) -> list[Mark]:
        """Row by row from the top. The marks are for an empty square, seat 0 and seat 1."""
        mark_of = dict(zip("-XO", marks))
        return [mark_of[each] for each in self.fields["board"].replace("/", "")]

    def rows(self, marks: Sequence[Mark]) -> list[list[Mark]]:
        """Of a square board."""
        cells = self.cells(marks)
        size = round(len(cells) ** 0.5)
        return [cells[start : start + size] for start in range(0, len(cells), size)]


def _seed(seed: int) -> None:
    global _latest_seed
    _latest_seed = seed
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


class _NumpySeeder(SourceFileLoader):
    """Seeds numpy as it is imported, for a program that games() did not see to need it."""

    @classmethod
    def find_spec(cls, name: str, path: object, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "numpy" else None
        if spec and spec.origin:
            spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.random.seed(_latest_seed)


def _is_students(module: object) -> bool:
    parts = getattr(module, "__dict__", {})
    place = str(parts.get("__file__") or next(iter(parts.get("__path__", ())), ""))
    is_installed = "-packages" in place or place.startswith(_STANDARD_LIBRARY)
    # Compiled code cannot be loaded twice.
    return bool(place) and not is_installed and not place.endswith((".so", ".pyd"))


def games() -> Iterator[Iterator[Request]]:
    """For each game, its requests. The student's modules are forgotten between games."""
    first_of_next: Request | None = None
    has_input = True

    def requests() -> Iterator[Request]:
        nonlocal first_of_next, has_input
        request, first_of_next = first_of_next or _read(), None
        os.write(_replies, b"ready\n")
        while request:
            _seed(request.fields["seed"])
            yield request
            request = _read()
            if request and request.fields["new_game"]:
                first_of_next = request
                return
        has_input = False

    sys.meta_path.insert(0, _NumpySeeder)
    # Now, or an import within a function would be charged to a move.
    with contextlib.suppress(ImportError, OSError):
        if any(b"numpy" in file.read_bytes() for file in STUDENT.parent.glob("*.py")):
            importlib.import_module("numpy")
    sys.path.insert(0, str(STUDENT.parent))
    kept = set(sys.modules)
    while has_input:
        _seed(0)
        yield requests()
        for name in sys.modules.keys() - kept:
            # numpy cannot be loaded twice, wherever it is installed.
            if name.partition(".")[0] != "numpy" and _is_students(sys.modules[name]):
                del sys.modules[name]
            else:
                kept.add(name)


def _read() -> Request | None:
    line = _requests.readline()
    return Request(line) if line.strip() else None


@functools.cache
def _code() -> CodeType:
    if STUDENT.suffix.lower() != ".py":
        sys.exit("this adapter needs the student's .py file in the command")
    code: CodeType = compile(STUDENT.read_bytes(), STUDENT, "exec", dont_inherit=True)
    return code


def load(name: str = "") -> ModuleType:
    """Runs the student's file, as a module of this name or of the file's own."""
    name = name or ("student" if STUDENT.stem in sys.modules else STUDENT.stem)
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(STUDENT)
    exec(_code(), vars(module))
    return module


def answer(move: str) -> None:
    """In the game's notation."""
    sys.stderr.flush()
    os.write(_replies, json.dumps(move).encode() + b"\n")


def best_so_far(
    search: Callable[..., object], before: Sequence[object], after: Sequence[object], seconds: float
) -> int:
    """Calls search(*before, best_move, still_running, *after) in a process that ends on time."""
    import multiprocessing  # which is slow, and which few adapters need

    forks = multiprocessing.get_context("fork")
    # Without locks, since it could be killed while it held one.
    best_move, still_running = forks.RawValue("i", -1), forks.RawValue("i", 1)
    for each in (best_move, still_running):
        each.get_lock = forks.RLock
    seed = random.getrandbits(31)

    def think() -> None:
        _seed(seed)  # a fork draws a seed of its own
        search(*before, best_move, still_running, *after)

    process = forks.Process(target=think)
    process.start()
    process.join(seconds)
    still_running.value = 0
    process.join(min(0.05, seconds / 2))
    # With no move yet, the referee's timer decides. It does not charge for a busy machine.
    while best_move.value < 0 and process.is_alive():
        process.join(0.005)
    process.kill()
    process.join()
    if best_move.value < 0:
        sys.exit(process.exitcode or "it returned without setting best_move.value")
    return int(best_move.value)


class _TimeIsUp(BaseException):
    pass


def interrupted(search: Callable[[], object], move: Callable[[], str], seconds: float) -> None:
    """Calls search(), and answers with move() when it returns or, once that has one, on time."""
    has_answered = False

    def leave(frame: FrameType, event: str, unused: object) -> Any:
        if event == "line":
            raise _TimeIsUp
        return leave

    def stop(unused: int, frame: FrameType | None) -> None:
        nonlocal has_answered
        if not frame or frame.f_globals is globals() or not (has_answered or move()):
            return
        if not has_answered:
            has_answered = True
            answer(move())
        # Where a bare `except:` catches it, the next line raises it again.
        sys.settrace(lambda *unused: None)
        while frame and frame.f_globals is not globals():
            frame.f_trace, frame = leave, frame.f_back
        raise _TimeIsUp

    signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001), 0.005)
    try:
        search()
    except _TimeIsUp:
        pass
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        sys.settrace(None)
    if not has_answered:
        answer(move() or "<nothing>")


class _Input(io.RawIOBase):
    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        for line in self._lines:
            buffer[: len(line)] = line.encode()
            return len(line)
        raise _TimeIsUp


def converse(lines: Iterator[str]) -> None:
    """Runs the student's file as a program, until it has read all these lines."""
    global _printed
    _printed = io.BytesIO()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Input(lines)), "utf-8")
    sys.stdout = kept_open = io.TextIOWrapper(_printed, "utf-8")
    try:
        load("__main__")
        sys.exit(f"{STUDENT.name} came to its end before the game did")
    except _TimeIsUp:
        pass
    finally:
        kept_open.flush()
        _take_printed()


def _take_printed() -> str:
    sys.stdout.flush()
    text = _printed.getvalue().decode(errors="replace")
    _printed.truncate(_printed.seek(0))
    sys.stderr.write(text)
    return text


def printed(pattern: str) -> tuple[str, ...]:
    """The groups in the last such line that it has printed since this was last called."""
    for line in reversed(_take_printed().splitlines()):
        if match := re.fullmatch(pattern, line.strip()):
            return match.groups()
    sys.exit("it printed no move before it read on")


def square(place: Any) -> str:
    """The name of (row, column), each from 0. Anything else is shown as it is, and forfeits."""
    with contextlib.suppress(TypeError, ValueError):
        row, column = map(operator.index, place)
        if row >= 0 and 0 <= column < 26:
            return f"{chr(ord('a') + column)}{row + 1}"
    return f"<{place}>"
