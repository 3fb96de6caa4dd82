"""The one call that may be playing games."""

from __future__ import annotations

import atexit
import threading
from typing import TYPE_CHECKING

from . import _core
from ._chance import Chance
from ._errors import InputError

if TYPE_CHECKING:
    from ._code import Code

_one_at_a_time = threading.Lock()  # each uses every core anyway


class Call:
    """While it is entered, the engine finds the user's code and wishes here."""

    current: Call

    def __init__(
        self, *, debug: bool = False, quiet: bool = False, is_command: bool = False
    ) -> None:
        self.debug = debug
        self.quiet = quiet
        self.is_command = is_command
        self.uses_workers = not debug
        self.error: BaseException | None = None
        self.chance = Chance()
        self._code: Code | None = None

    @property
    def code(self) -> Code:
        if self._code is None:
            from ._code import Code  # slow to import, and built-in players need none

            self._code = Code(self.chance)
        return self._code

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
            self.chance.restore()
            if self._code:
                self._code.imports.forget()
        finally:
            Call.current = Call(quiet=True)
            _one_at_a_time.release()


Call.current = Call(quiet=True)
atexit.register(_core.stop_all_work)
