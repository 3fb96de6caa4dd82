"""What the tests of written files share. The program's folder comes from the environment."""

import importlib.util
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ["ROUNDROBIN_BUILD"]) / "roundrobin"

NAMES = ["</script><b>", "=1+1", "a|b", "50%_$x", "Zoë 李", "]]>&amp;\\input{x}--\"'"]
COMPLAINT = "<img src=x onerror=alert(1)> \\end{document} =cmd| \x1b[2J"


def need(is_there, what):
    """Skips a test that lacks another program or, with ROUNDROBIN_NO_SKIPS set, fails it."""
    if not is_there:
        failure = AssertionError if "ROUNDROBIN_NO_SKIPS" in os.environ else unittest.SkipTest
        raise failure(f"needs {what}; ./dev setup installs it")


def need_program(name):
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    need(path, name)
    return path


def need_module(name):
    need(importlib.util.find_spec(name), f"the Python module {name}")
    return importlib.import_module(name)


class InScratchFolder(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)

    @classmethod
    def roundrobin(cls, *arguments, exits=(0,), errors=True):
        ran = subprocess.run([PROGRAM, *arguments], cwd=cls.folder, capture_output=True,
                             encoding="utf-8")
        assert ran.returncode in exits, ran.stderr
        return ran.stdout + (ran.stderr if errors else "")

    @classmethod
    def run_with_awkward_names(cls):
        """Makes the folder `awkward`, in which a bot also crashes with an awkward complaint."""
        (cls.folder / "crash.sh").write_text(f"read -r _\nprintf '%s\\n' '{COMPLAINT}' >&2\n")
        specs = ["wdiff1", "random", "hard", "diff1", "wdiff3", "bot:cmd=sh crash.sh"]
        players = [{"name": name, "spec": spec} for name, spec in zip(NAMES, specs)]
        (cls.folder / "awkward.json").write_text(json.dumps({"players": players, "games": 6}))
        printed = cls.roundrobin("run", "--config=awkward.json", "--record=moves", "--out=awkward")
        return printed + cls.roundrobin("report", "awkward", "--accuracy=6")

    def games(self, folder):
        lines = (self.folder / folder / "games.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]
