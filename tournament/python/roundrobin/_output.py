"""The progress bar, warnings, and what worker processes print."""

from __future__ import annotations

import contextlib
import io
import re
import shlex
import sys
from typing import TYPE_CHECKING, Any

from ._call import Call

if TYPE_CHECKING:
    from collections.abc import Callable

_bar_width = 0


def is_in_notebook() -> bool:
    return "ipykernel" in type(sys.stdout).__module__ or "google.colab" in sys.modules


def can_redraw() -> bool:
    return is_in_notebook() or (sys.stderr is not None and sys.stderr.isatty())


def _put(stream_name: str, text: str) -> None:
    # Output that cannot be written is no reason to lose the games.
    with contextlib.suppress(AttributeError, OSError, ValueError):
        stream = getattr(sys, stream_name)
        stream.write(text)
        if not is_in_notebook():  # where it goes out by itself, and a flush is slow
            stream.flush()


def show_progress(text: str) -> None:
    global _bar_width
    _bar_width = 0 if text.endswith(("\r", "\n")) else len(text)
    _put("stdout" if is_in_notebook() else "stderr", text)  # which a notebook shows in red


def write(stream_name: str, text: str) -> None:
    if _bar_width:
        show_progress("\r" + " " * (_bar_width - 1) + "\r")
    _put(stream_name, text)


def in_pythons_words(message: str) -> str:
    """Of the cures that name a command, which could not reach functions that are in no file."""
    message = re.sub(
        r"Go on with: roundrobin \w+ --resume (.*)",
        lambda found: f"To go on, repeat the call with resume={shlex.split(found[1])[0]!r}.",
        message,
    )
    message = re.sub(
        r"as in other=\S+$|twice: a=\S+ b=\S+$", "by giving the players in a dict", message
    )
    return re.sub(r"go on with \w+ --resume", "go on there with resume=", message)


def warn(text: str) -> None:
    write("stderr", f"warning: {in_pythons_words(text)}\n")


def note(text: str) -> None:
    if not Call.current.quiet and not text.startswith("Saved in "):
        write("stderr", text + "\n")


def flush_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()


class _Sender(io.RawIOBase):
    """Sends whole lines, so that those of two workers do not mix."""

    def __init__(self, name: str, send: Callable[[str, str], None]) -> None:
        self._name = name
        self._send = send
        self._unsent = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1 if self._name == "stdout" else 2

    def write(self, data: Any) -> int:
        lines, newline, self._unsent = (self._unsent + bytes(data)).rpartition(b"\n")
        if newline:
            self._send(self._name, (lines + newline).decode(errors="replace"))
        return len(data)

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if unsent:
            self._send(self._name, unsent.decode(errors="replace"))


def relay(name: str, send: Callable[[str, str], None]) -> io.TextIOWrapper:
    """A worker's stream, whose text goes to the original process."""
    sender: Any = _Sender(name, send)
    return io.TextIOWrapper(sender, "utf-8", "backslashreplace", write_through=True)
