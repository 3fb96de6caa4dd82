"""Our exceptions, and the words for those of the user's code."""

from __future__ import annotations

import os
import reprlib

_LONGEST_TRACEBACK = 4000


class InputError(ValueError):
    """Something that was given is wrong. The message has the cause, then the cure."""

    __module__ = "roundrobin"


class RunFailure(RuntimeError):
    """The work could not go on, through no fault of a player: a game's rules failed, say."""

    __module__ = "roundrobin"


class OutOfTime(BaseException):
    """Raised in a player whose time is up. Its own `except Exception` lets this pass."""

    __module__ = "roundrobin"


def described(value: object) -> str:
    return f"{reprlib.repr(value)} ({type(value).__name__})"


def _is_users(file: str) -> bool:
    return os.path.dirname(file) != os.path.dirname(__file__)


def blame_the_game(error: BaseException) -> None:
    """Even if it was a player that made the move, in looking ahead."""
    vars(error)["_is_the_games"] = True


def is_the_games(error: BaseException | None) -> bool:
    return hasattr(error, "_is_the_games")


def cause_of(error: BaseException) -> str:
    """On one line, with the place in the user's code."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    places = [(frame.filename, frame.lineno) for frame in report.stack if _is_users(frame.filename)]
    words = " ".join(str(report).split())
    if isinstance(error, InputError) and not places:
        return words
    cause = f"{type(error).__name__}: {words:.500}" if words else type(error).__name__
    if is_the_games(error):
        cause = f"the game failed: {cause}"
    if not places:
        return cause
    file, line = places[-1]
    return f"{cause} ({os.path.basename(file)}, line {line})"


def traceback_of(error: BaseException) -> str:
    import traceback

    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if _is_users(frame.filename)]
    return "".join(report.format())[-_LONGEST_TRACEBACK:]
