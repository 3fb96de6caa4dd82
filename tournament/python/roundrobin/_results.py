"""What the commands return. Modules that are slow to import wait until they are needed."""

from __future__ import annotations

import functools
import gc
import os
from typing import TYPE_CHECKING, Any

from . import _core
from ._errors import InputError

if TYPE_CHECKING:
    from pathlib import Path

    from ._players import File

Row = dict[str, Any]


class Figure:
    """A figure of the report, which a notebook draws."""

    def __init__(self, caption: str, svg: str) -> None:
        self.caption = caption
        self.svg = svg

    def __repr__(self) -> str:
        return f"<Figure: {self.caption}>"

    def _repr_svg_(self) -> str:
        return self.svg


class Result:
    """The outcome of a command. A notebook shows its tables and figures, and `print` its tables.

    Each field of the command's JSON is an attribute too, such as the `verdict` of `sprt` and
    `check`, or the `depths` of `compare`.
    """

    def __init__(
        self, results: _core.Results, folder: File | None, *, is_temporary: bool = False
    ) -> None:
        import json
        import weakref

        self._results = results
        self._folder = None if folder is None else _absolute(folder)
        self._is_saved = not is_temporary
        if is_temporary:
            weakref.finalize(self, _remove, self._folder, os.getpid())
        self._fields: Row = json.loads(results.text("json", False))
        # A sequential test's own JSON has no rows.
        summary = self._folder and self._folder / "summary.json"
        if summary and "players" not in self._fields and summary.exists():
            self._fields = {**json.loads(summary.read_bytes()), **self._fields}

    @property
    def players(self) -> list[Row]:
        """A row for each player, in the order given."""
        return self._rows("players")

    @property
    def pairs(self) -> list[Row]:
        """A row for each pair of players."""
        return self._rows("pairs")

    @functools.cached_property
    def games(self) -> list[Row]:
        """A row for each game, with the fields of games.jsonl."""
        if self._folder is None or not self.signature:
            raise AttributeError("games")
        return _read_games(_core.log_of(self._folder), self._fields["games"])

    @property
    def signature(self) -> str:
        """A hash of all the games, which is equal for two runs that played the same."""
        return self._results.signature

    @property
    def passed(self) -> bool | None:
        """The verdict of `sprt`, `check` or `tune`, or None if there is none or it is undecided."""
        return self._results.passed

    @property
    def is_finished(self) -> bool:
        """False for a folder that holds only part of its run."""
        return self._results.is_finished

    @property
    def warnings(self) -> list[str]:
        """Forfeits, and other reasons to distrust the figures."""
        forfeits = [
            f"{row['name']} forfeited {row['forfeits']} of {row['games']} games, first in "
            f"{row['first_forfeit']}"
            for row in self._fields.get("players", ())
            if row.get("forfeits")
        ]
        return forfeits + self._results.caveats

    @property
    def folder(self) -> Path | None:
        """Where the results are saved, if they are."""
        return self._folder if self._is_saved else None

    @functools.cached_property
    def figures(self) -> dict[str, Figure]:
        """Those of the report, by the names of their files."""
        if self._folder is None or self._fields.get("games") == 0:
            return {}
        if "path" in self._fields:
            svg = (self._folder / "report" / "path.svg").read_text(encoding="utf-8")
            return {"path": Figure("The best guess at each value, as the games went on.", svg)}
        return {name: Figure(caption, svg) for name, caption, svg in _core.figures(self._folder)}

    def text(self, format: str = "table", *, full: bool = False) -> str:
        """What the command prints, as "table", "json", "csv", "markdown" or "latex".

        `full` is the flag `--full`: every table and column.
        """
        return self._results.text(format, full)

    def save(self, folder: File) -> None:
        """Copies the results to a new folder, as if that had been `out`."""
        import shutil

        if self._folder is None:
            raise InputError("a check has no folder of its own; save its text()")
        if os.path.exists(folder) and (not os.path.isdir(folder) or os.listdir(folder)):
            raise InputError(f"{folder} is in use; give a new or empty folder")
        os.makedirs(folder, exist_ok=True)
        for file in filter(os.path.isfile, self._folder.iterdir()):
            shutil.copy(file, folder)
        for part in ("test", "report") if "path" in self._fields else ():
            shutil.copytree(self._folder / part, os.path.join(folder, part))
        self._folder, self._is_saved = _absolute(folder), True

    def report(self, *, accuracy: int | None = None, whole_game: bool = False) -> Path:
        """Writes the page, figures and tables below the folder, and returns the page's path."""
        if self.folder is None:
            raise InputError(
                "these results are in no folder; give out=, or call save(FOLDER) first"
            )
        if "path" not in self._fields:  # a tuning has written its own
            _core.report(self.folder, None if accuracy is None else str(accuracy), whole_game)
        elif whole_game:
            raise InputError("a tuning's report has no games to judge; leave whole_game= out")
        return self.folder / "report" / "index.html"

    def _rows(self, name: str) -> list[Row]:
        rows: list[Row] = self.__getattr__(name)
        return rows

    def __getattr__(self, name: str) -> Any:
        fields = self.__dict__.get("_fields", {})
        if name not in fields:
            raise AttributeError(f"these results have no {name}, but have {', '.join(fields)}")
        return fields[name]

    def __bool__(self) -> bool:
        """So that `assert check(...)` can fail."""
        return self.passed is True or "verdict" not in self._fields

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._fields})

    def __repr__(self) -> str:
        return self.text().rstrip("\n")

    def _repr_html_(self) -> str:
        import html

        figures = "".join(
            f'<figure style="max-width:40em;margin:1em 0">{each.svg}'
            f"<figcaption>{html.escape(each.caption)}</figcaption></figure>"
            for each in self.figures.values()
        )
        # Or a name with two dollar signs would be set as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{self.text("html")}{figures}</div>'


def _absolute(folder: File) -> Path:
    from pathlib import Path

    return Path(folder).absolute()


def _remove(folder: File | None, owner: int) -> None:
    import shutil

    if folder and os.getpid() == owner:  # and not a forked copy
        shutil.rmtree(folder, ignore_errors=True)


def _read_games(log: Path, count: int) -> list[Row]:
    import json

    # Rows hold no cycles, and looking for them would be most of the work.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        rows: list[Row] = []
        with log.open("rb") as file:
            while lines := file.readlines(1 << 20)[: count - len(rows)]:
                rows += json.loads(b"[%b]" % b",".join(lines))  # in one go, rows share their keys
        if gc.get_freeze_count() == 0:
            gc.freeze()  # and back, which makes them old, and so seldom looked at
            gc.unfreeze()
        return rows
    finally:
        if was_collecting:
            gc.enable()
