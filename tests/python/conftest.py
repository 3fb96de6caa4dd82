"""The build's folder comes from the environment. The package is the one that Python finds."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def runner(*program):
    def run(*words, exit=0, **more):
        ran = subprocess.run([*program, *words], capture_output=True, text=True, **more)
        assert ran.returncode == exit, ran.stdout + ran.stderr
        ran.json = lambda: json.loads(ran.stdout)
        return ran

    return run


@pytest.fixture
def native():
    """The program that has no Python."""
    return runner(Path(os.environ["ROUNDROBIN_BUILD"]) / "roundrobin")


@pytest.fixture
def command():
    """The command that the package installs."""
    return runner(sys.executable, "-m", "roundrobin")
