"""The roundrobin command, which here also takes Python files."""

import contextlib
import os
import signal
import sys

from . import _call, _core


def main() -> None:
    # The command has its own ways with these, and its standard output is for results.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with _call.Call(is_command=True), contextlib.redirect_stdout(sys.stderr):
        status = _core.command_line([os.fsencode(word) for word in sys.argv[1:]])
    sys.exit(status)


if __name__ == "__main__":
    main()
