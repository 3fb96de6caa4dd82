"""The one call that may be playing games."""

from __future__ import annotations

import random
import sys
import threading
from typing import TYPE_CHECKING, Any

from . import _core
from ._errors import InputError

if TYPE_CHECKING:
    from ._code import Code

_one_at_a_time = threading.Lock()  # each uses every core anyway


class Call:
    """While it is entered, the engine finds the user's code and wishes here."""

    current: Call

    def __init__(self, *, debug: bool = False, quiet: bool = False) -> None:
        self.debug = debug
        self.quiet = quiet
        self.error: BaseException | None = None
        self._code: Code | None = None
        self._random_states: dict[Any, Any] = {}

    @property
    def code(self) -> Code:
        if self._code is None:
            from ._code import Code  # slow to import, and built-in players need none

            self._code = Code()
        return self._code

    def seed(self, number: int) -> None:
        """Of the generators that need no setting up: the standard library's and numpy's."""
        if random not in self._random_states:
            self._random_states[random] = random.getstate()
        random.seed(number)
        if numpy := sys.modules.get("numpy"):
            if numpy not in self._random_states:
                self._random_states[numpy] = numpy.random.get_state()
            numpy.random.seed(number)

    def __enter__(self) -> Call:
        if _core.is_in_users_code():
            raise InputError(
                "a player or its file cannot start games of its own; in a file, put that below "
                "if __name__ == '__main__':"
            )
        _one_at_a_time.acquire()
        Call.current = self
        return self

    def __exit__(self, kind: object, error: BaseException | None, frames: object) -> None:
        try:
            for module, state in self._random_states.items():
                (random.setstate if module is random else module.random.set_state)(state)
            if self._code:
                self._code.files.forget()
        finally:
            Call.current = Call(quiet=True)
            _one_at_a_time.release()


Call.current = Call(quiet=True)
