"""Loading the user's Python files, each with the modules beside it."""

from __future__ import annotations

import io
import sys
from pathlib import Path
from types import ModuleType

from ._errors import InputError


class Files:
    """Each is read afresh for every call, so an edit counts at once."""

    def __init__(self) -> None:
        self._modules: dict[str, ModuleType] = {}
        self._sources: dict[str, dict[str, bytes]] = {}
        self._modules_before = set(sys.modules)
        self._folders: set[Path] = set()
        self._on_path: Path | None = None

    def load(self, file: str) -> ModuleType:
        if file not in self._modules:
            self._modules[file] = self._run(file)
        return self._modules[file]

    def sources(self, file: str) -> dict[str, bytes]:
        """Its own, and those of the modules beside it that it imported."""
        return self._sources[file]

    def forget(self) -> None:
        """Leaves Python's imports as they were."""
        self._forget_helpers()
        for module in self._modules.values():
            sys.modules.pop(module.__name__, None)

    def _run(self, file: str) -> ModuleType:
        path = Path(file).resolve()
        try:
            source = path.read_bytes()
        except OSError as error:
            raise InputError(f"cannot read {file} ({error.strerror}); check its name") from None
        self._forget_helpers()  # two students may each have a utils.py
        self._folders.add(path.parent)
        self._on_path = path.parent
        sys.path.insert(0, str(path.parent))
        module = ModuleType(f"roundrobin_file_{len(self._modules)}")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module
        # A program that reads its input as it starts must not wait for ours.
        stdin, sys.stdin = sys.stdin, io.StringIO()
        try:
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        finally:
            sys.stdin = stdin
        helpers = {f"module {name}": each.read_bytes() for name, each in self._helpers().items()}
        self._sources[file] = {**helpers, path.name: source}
        if len(self._folders) > 1:
            self._forget_helpers()  # a later import could find the wrong folder's module
        return module

    def _helpers(self) -> dict[str, Path]:
        """By name, the modules that came from the folder on the path."""
        found = {}
        for name in sys.modules.keys() - self._modules_before if self._on_path else ():
            stem = Path(str(self._on_path), *name.split("."))
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            if file in (stem.with_suffix(".py"), stem / "__init__.py"):
                found[name] = file
        return found

    def _forget_helpers(self) -> None:
        for name in self._helpers():
            del sys.modules[name]
        if str(self._on_path) in sys.path:
            sys.path.remove(str(self._on_path))
        self._on_path = None
