"""The C++ library. Only Board and RummikubView are public."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from ._players import File

version: str

class Board:
    """A position of Othello, Connect Four or Kalah, which never changes."""

    def moves(self) -> list[str]:
        """The legal moves. There are none once the game is over."""
    def after(self, move: str) -> Board:
        """The board after a legal move. After a forced pass, the same seat is to move again."""
    def passed(self) -> Board:
        """In Othello, the same discs with the other side to move."""
    def scores(self) -> tuple[int, int]:
        """By seat: discs, seeds in the store, or 1 for a line of Connect Four."""
    @property
    def to_move(self) -> int:
        """The seat to move, 0 or 1."""
    @property
    def cells(self) -> tuple[int, ...]:
        """Row by row from the top: 1 for the side to move, -1 for the other, 0 for empty."""
    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns of cells."""
    @property
    def game(self) -> str: ...
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any: ...

class RummikubView:
    """All that the seat to move knows in Rummikub. It never changes."""

    def moves(self) -> list[str]:
        """Not all the legal moves: the largest play, those that bfs finds, and "draw"."""
    def plays(
        self,
        tiles: Sequence[str] | None = None,
        finder: Literal["exact", "bfs", "astar"] = "exact",
        budget: int | None = None,
    ) -> list[str]:
        """The plays that a finder finds from these tiles of the rack, or all of it."""
    def placed(self, move: str) -> tuple[str, ...]:
        """The tiles that a legal move takes from the rack."""
    @property
    def rack(self) -> tuple[str, ...]: ...
    @property
    def table(self) -> tuple[tuple[str, ...], ...]: ...
    @property
    def to_move(self) -> int: ...
    @property
    def pool(self) -> int: ...
    @property
    def opened(self) -> tuple[bool, ...]: ...
    @property
    def rack_sizes(self) -> tuple[int, ...]: ...
    @property
    def cells(self) -> tuple[int, ...]:
        """How many there are of each of the 53 tiles: on the rack, and then on the table."""
    @property
    def shape(self) -> tuple[int, int]: ...
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any: ...

class Plan:
    players: list[str]
    names: dict[int, str]
    settings: dict[str, str]
    out: File | None
    resume: File | None
    reuse: File | None
    config: File | None
    rosters: list[File]
    assume_unchanged: bool
    command: str

class ComparePlan:
    plan: Plan
    positions: File | None
    sample: int
    shared_options: list[str]
    with_techniques: bool

class TunePlan:
    plan: Plan
    parameters: list[str]
    opponents: list[str]
    games: str | None

class CheckPlan:
    baseline: File
    replacements: list[str]
    exact: bool
    max_loss: float | None
    max_slowdown: float | None
    max_boards: float | None
    threads: int | None
    junit: File | None
    update: bool

class Results:
    is_finished: bool
    signature: str
    caveats: list[str]
    passed: bool | None
    def text(self, format: str, is_full: bool, /) -> str: ...

def run(plan: Plan, is_quiet: bool, is_live: bool, /) -> Results: ...
def sprt(plan: Plan, is_quiet: bool, is_live: bool, /) -> Results: ...
def compare(plan: ComparePlan, is_quiet: bool, is_live: bool, /) -> Results: ...
def check(plan: CheckPlan, is_quiet: bool, is_live: bool, /) -> Results: ...
def tune(plan: TunePlan, is_quiet: bool, is_live: bool, /) -> Results: ...
def load(folder: File, /) -> Results: ...
def figures(folder: File, /) -> list[tuple[str, str, str]]: ...
def report(folder: File, accuracy: str | None, whole_game: bool) -> None: ...
def log_of(folder: File, /) -> Path: ...
def python_code_in(folder: File, /) -> dict[str, str]: ...
def command_line(arguments: list[bytes], /) -> int: ...
def board(game: str, rules: list[str], position: str, /) -> Any: ...
def count_board() -> None: ...
def is_in_users_code() -> bool: ...
def stop_all_work() -> None: ...
