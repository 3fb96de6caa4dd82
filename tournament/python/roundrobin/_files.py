"""Loading the user's Python files, each with the modules beside it."""

from __future__ import annotations

import ast
import contextlib
import io
import sys
import sysconfig
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from ._errors import InputError

_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


def is_installed(name: str, module: ModuleType | None) -> bool:
    """Whether it is Python's or a package's, rather than the user's own."""
    return _is_installed_at(name, getattr(module, "__file__", None) or "")


def _is_installed_at(name: str, file: str) -> bool:
    is_ours = name.partition(".")[0] == "roundrobin"
    is_built_in = name in sys.builtin_module_names
    return is_ours or is_built_in or file.startswith(_STANDARD_LIBRARY) or "-packages" in file


def _imports_in(source: bytes) -> set[str]:
    """By their first names, wherever in the file they stand."""
    names = []
    with contextlib.suppress(SyntaxError, ValueError):  # for the import to report
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.append(node.module)
    return {name.partition(".")[0] for name in names}


def _files_of(name: str, folder: Path) -> list[Path]:
    """Those of the module or package, if it is the one in the folder that would be imported."""
    if is_installed(name, sys.modules.get(name)):
        return []
    spec = PathFinder.find_spec(name, [str(folder), *sys.path])
    if spec and spec.origin == str(folder / f"{name}.py"):
        return [folder / f"{name}.py"]
    is_package = spec and str(folder / name) in list(spec.submodule_search_locations or ())
    return sorted((folder / name).rglob("*.py")) if is_package else []


def sources_of_module(name: str) -> list[bytes]:
    """Of the user's own module or package and what it imports, without running any of it."""
    spec = PathFinder.find_spec(name.partition(".")[0])
    places = [*(spec.submodule_search_locations or [spec.origin or ""])] if spec else []
    if not spec or not places or _is_installed_at(spec.name, places[0]):
        return []
    files = _files_of(spec.name, Path(places[0]).parent)
    return [source for file in files for source in PythonFile(str(file)).sources.values()]


class PythonFile:
    """A file as it is now, with all that it imports from beside it."""

    def __init__(self, file: str) -> None:
        self.path = Path(file).resolve()
        try:
            self.sources = {self.path.name: self.path.read_bytes()}
        except OSError as error:
            raise InputError(f"cannot read {file} ({error.strerror}); check its name") from None
        self.imports: set[str] = set()
        self.neighbours: set[str] = set()
        unread = list(self.sources.values())
        while unread:
            for name in _imports_in(unread.pop()) - self.imports:
                self.imports.add(name)
                for path in _files_of(name, self.path.parent):
                    self.neighbours.add(name)
                    unread.append(path.read_bytes())
                    self.sources[path.relative_to(self.path.parent).as_posix()] = unread[-1]


class Imports:
    """Gives each folder its own modules, as two students may each have a utils.py."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._names: dict[Path, set[str]] = {}
        # Those that are out of sys.modules for now. The caller's own have no folder.
        self._waiting: dict[Path | None, dict[str, ModuleType]] = {}
        self._loaded: list[str] = []

    def run(self, file: PythonFile) -> ModuleType:
        self.enter(None)
        self._names.setdefault(file.path.parent, set()).update(file.neighbours)
        self.enter(file.path.parent)
        loader = SourceFileLoader(f"roundrobin_file_{len(self._loaded)}", str(file.path))
        module = module_from_spec(ModuleSpec(loader.name, loader))
        module.__file__ = str(file.path)
        sys.modules[module.__name__] = module
        self._loaded.append(module.__name__)
        # A program that reads its input as it starts must not wait for ours.
        stdin, sys.stdin = sys.stdin, io.StringIO()
        try:
            code = compile(file.sources[file.path.name], file.path, "exec", dont_inherit=True)
            exec(code, vars(module))
        finally:
            sys.stdin = stdin
        return module

    def enter(self, folder: Path | None) -> None:
        """From now on, `import` finds the modules of this folder or, with none, the caller's."""
        if folder == self._folder:
            return
        if self._folder:
            self._swap(self._names[self._folder], self._folder, None)
            with contextlib.suppress(ValueError):
                sys.path.remove(str(self._folder))
        if folder:
            self._swap(self._names[folder], None, folder)
            sys.path.insert(0, str(folder))
        self._folder = folder

    def forget(self) -> None:
        """Leaves Python's imports as they were."""
        self.enter(None)
        for name in self._loaded:
            sys.modules.pop(name, None)

    def _swap(self, names: set[str], leaving: Path | None, coming: Path | None) -> None:
        leavers = [name for name in sys.modules if name.partition(".")[0] in names] if names else []
        self._waiting[leaving] = {name: sys.modules.pop(name) for name in leavers}
        sys.modules.update(self._waiting.pop(coming, {}))
