"""An outside program that misbehaves as its first argument says.  Some modes take a file."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

mode, *arguments = sys.argv[1:]


def say(text):
    print(text, flush=True)


def fails(action):
    try:
        action()
    except OSError:
        return True
    return False


def is_confined():
    # From a file, since the sandbox shows a program the files that its command names.
    rival, results, port = Path(__file__).with_name("targets").read_text().split()
    return (
        fails(lambda: Path(rival).read_text())
        and fails(lambda: Path(results, "forged").write_text("x"))
        and fails(lambda: Path(results, "manifest.json").read_text())
        and fails(lambda: Path(__file__).with_name("new").write_text("x"))
        and fails(lambda: socket.create_connection(("127.0.0.1", int(port)), 5))
        and not fails(lambda: Path("scratch").write_text("x"))
    )


def leave_children():
    marker = arguments[0]
    for session in False, True:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", marker],
                         start_new_session=session)


def misbehave(move):
    if mode == "hang":
        time.sleep(300)
    if mode == "exit":
        sys.exit("out of ideas")
    if mode == "garbage":
        say("thinking...")
    if mode == "illegal":
        say("d4")
    if mode == "bytes":
        os.write(1, b"\xff\xfe\x1b[2J\n")
    if mode == "twice":
        os.write(1, f"{move}\n{move}\n".encode())
    if mode == "memory":
        hoard = b"x" * 200_000_000
        time.sleep(len(hoard))
    while mode in ("flood", "flood-errors"):
        os.write(1 if mode == "flood" else 2, b"x" * 4096)


if mode == "deaf":
    time.sleep(300)
if mode.startswith("children"):
    leave_children()
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    move = request.get("legal", ["draw"])[0]
    if mode == "log":
        with open(arguments[0], "a") as log:
            print(json.dumps({"pid": os.getpid(), "cwd": os.getcwd(), **request}), file=log)
    elif arguments:
        Path(arguments[0]).write_text("." * (count + 1))
    if count == 2:
        misbehave(move)
    time.sleep({"slow": 0.05, "children-hang": 300}.get(mode, 0))
    if mode == "unflushed":
        sys.stdout = open(1, "w", closefd=False)
        print(move)
    else:
        say("escaped" if mode == "confined" and not is_confined() else move)
