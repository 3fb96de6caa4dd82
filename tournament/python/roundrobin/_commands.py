"""The commands, as functions."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from . import _core, _output
from ._call import Call
from ._errors import InputError, RunFailure
from ._players import (
    AnyGame,
    AnyPlayer,
    File,
    Players,
    Ranges,
    Rules,
    entries,
    game_and_rules,
    ranges_of,
    specs_and_names,
    split_code,
    text_of,
)
from ._results import Result

_AnyPlan = TypeVar("_AnyPlan")


def run(
    *players: Players,
    game: AnyGame | None = None,
    rules: Rules | None = None,
    games: int | None = None,
    seed: int | None = None,
    out: File | None = None,
    debug: bool = False,
    quiet: bool = False,
    **settings: Any,
) -> Result:
    """Plays a round robin of `games` games for each pair (100).

    The players are a list, or a dict by name, of specs such as "alphabeta:depth=4", functions,
    classes, Python files and what `player` makes. The game is a name ("othello") or a subclass of
    `Game`. The results are saved only if `out` names a folder. Any other flag of `roundrobin run`
    is a keyword too, such as `threads=1`, `openings="none"`, `move_time="1s"` or `resume=FOLDER`.

    A player that raises an exception forfeits that game. With `debug`, the exception is raised
    here instead. With `quiet`, there is no progress bar.
    """
    with Call(debug=debug, quiet=quiet) as call:
        plan = _plan("run", players, game, rules, dict(settings, games=games, seed=seed, out=out))
        return _told(_play(_core.run, plan, plan, call))


def sprt(
    *players: Players,
    game: AnyGame | None = None,
    rules: Rules | None = None,
    max_games: int | None = None,
    non_regression: bool = False,
    debug: bool = False,
    quiet: bool = False,
    **settings: Any,
) -> Result:
    """Plays a new player against an old one until it is clear whether the new one is stronger.

    The result's `passed` says so. It takes the keywords of `run`, and `elo0`, `elo1`, `alpha`,
    `beta` and `model`. `non_regression` asks only whether the new one is no weaker.
    """
    if non_regression:
        if settings.keys() & {"elo0", "elo1"}:
            raise InputError("non_regression sets elo0 and elo1; give it or them")
        settings.update(elo0=-10, elo1=0)
    if max_games is not None and settings.setdefault("games", max_games) != max_games:
        raise InputError("games and max_games are one setting; keep one")
    with Call(debug=debug, quiet=quiet) as call:
        plan = _plan("sprt", players, game, rules, settings)
        return _told(_play(_core.sprt, plan, plan, call))


def compare(
    *players: Players,
    game: AnyGame | None = None,
    rules: Rules | None = None,
    depth: int | None = None,
    budget: int | None = None,
    sample: int | None = None,
    positions: File | None = None,
    techniques: bool = False,
    debug: bool = False,
    quiet: bool = False,
    **settings: Any,
) -> Result:
    """Puts the same positions to each player, and measures their boards, times and agreement.

    The positions are a seeded `sample` (200), or those of a file. `depth` and `budget` go to every
    player with an option or keyword argument of that name. It takes `seed` and `out` as `run` does.
    """
    if sample is not None and positions is not None:
        raise InputError("positions takes the place of a sample; give one of them")
    if sample is not None and sample < 1:
        raise InputError("a sample has at least 1 position; give such a number")
    with Call(debug=debug, quiet=quiet) as call:
        whole = _core.ComparePlan()
        given = {"depth": depth, "budget": budget}
        shared = {name: value for name, value in given.items() if value is not None}
        whole.plan = _plan("compare", players, game, rules, settings, shared)
        whole.shared_options = [f"{name}={value}" for name, value in shared.items()]
        whole.sample = sample or whole.sample
        whole.with_techniques = techniques
        if positions is not None:
            whole.positions = positions
        return _play(_core.compare, whole, whole.plan, call)


def check(
    baseline: File,
    players: Mapping[str, AnyPlayer] | None = None,
    *,
    game: AnyGame | None = None,
    rules: Rules | None = None,
    exact: bool = False,
    max_loss: float | None = None,
    max_slowdown: float | None = None,
    max_boards: float | None = None,
    junit: File | None = None,
    update: bool = False,
    threads: int | None = None,
    debug: bool = False,
    quiet: bool = False,
) -> Result:
    """Tests whether any player is weaker than in the folder of an earlier `run`.

    The result's `passed` is true if none is. `players` take the places of those with their names.
    A folder holds no code, so functions and classes are given again here, and so is a `game` that
    is a class, with its `rules`. The other keywords are the flags of `roundrobin check`.
    """
    _check_all_given(baseline, players or {})
    if threads is not None and threads < 1:
        raise InputError("threads is below 1; give a number from 1 up")
    with Call(debug=debug, quiet=quiet) as call:
        if (game is not None or rules) and not callable(game):
            raise InputError("the baseline has its game and rules; give them only for a class")
        game_and_rules(game, rules, call)
        plan = _core.CheckPlan()
        plan.baseline = baseline
        plan.replacements = [f"{name}={spec}" for name, spec in entries([players or {}], call, {})]
        plan.exact, plan.update = exact, update
        optional = {
            "max_loss": max_loss,
            "max_slowdown": max_slowdown,
            "max_boards": max_boards,
            "junit": junit,
            "threads": _threads(threads, call),
        }
        for name, value in optional.items():
            if value is not None:
                setattr(plan, name, value)
        with _in_pythons_terms(call):
            return Result(_core.check(plan, quiet, _output.can_redraw()), None)


def tune(
    player: AnyPlayer | None = None,
    params: Ranges | None = None,
    *,
    against: Players = (),
    game: AnyGame | None = None,
    rules: Rules | None = None,
    games: int | None = None,
    max_games: int | None = None,
    debug: bool = False,
    quiet: bool = False,
    **settings: Any,
) -> Result:
    """Searches for better values of a player's options, or of a function's keyword arguments.

    `params` gives each one's range, as in {"corners": (0, 50)}. It plays `games` games (10,000)
    against itself, or `against` other players. The result's `values` are the best that it found,
    and `passed` says whether a test confirms that they beat the starting ones. It takes the
    keywords of `sprt`, which are that test's.
    """
    ranges = [*ranges_of(params or ()), *ranges_of(settings.pop("param", ()))]
    with Call(debug=debug, quiet=quiet) as call:
        whole = _core.TunePlan()
        players = [] if player is None else [player]
        whole.plan = _plan("tune", players, game, rules, dict(settings, games=max_games))
        whole.parameters = ranges
        whole.opponents = [each.spec for each in entries([against], call, {})]
        if games is not None:
            whole.games = text_of(games)
        return _play(_core.tune, whole, whole.plan, call)


def load(folder: File) -> Result:
    """Opens a folder of `run`, `sprt`, `compare` or `import`, whoever played there."""
    return Result(_core.load(folder), folder)


def _check_all_given(baseline: File, players: Mapping[str, AnyPlayer]) -> None:
    """Or another player's function with the same name could stand in for one."""
    for name, code in _core.python_code_in(baseline).items():
        if name not in players and split_code(code)[0] is None:
            raise InputError(f"{name} was Python code; give it again, as {{{name!r}: PLAYER}}")


def _threads(threads: int | None, call: Call) -> int | None:
    if call.debug and threads not in (None, 1):
        raise InputError("debug plays one game at a time; leave threads out")
    if threads == 1:
        call.uses_workers = False
    return 1 if call.debug else threads


def _plan(
    command: str,
    players: Iterable[Players],
    game: AnyGame | None,
    rules: Rules | None,
    settings: dict[str, Any],
    shared: Mapping[str, int] | None = None,
) -> _core.Plan:
    call = Call.current
    plan = _core.Plan()
    plan.command = f"roundrobin.{command}(), in Python"
    plan.players, plan.names = specs_and_names(entries(players, call, shared or {}))
    if "rule" in settings:
        raise InputError("there is no setting rule; give rules={'size': 6}")
    settings["game"], listed = game_and_rules(game, rules, call)
    settings["rule"] = ",".join(listed) or None
    settings["threads"] = _threads(settings.get("threads"), call)
    if command == "compare" and call.debug:
        del settings["threads"]
    given = {key: value for key, value in settings.items() if value is not None}
    for key in given.keys() & {"out", "resume", "reuse", "config"}:
        setattr(plan, key, given.pop(key))
    plan.assume_unchanged = bool(given.pop("assume_unchanged", False))
    if isinstance(given.get("gauntlet"), (list, tuple)):
        given["gauntlet"] = "\n".join(map(text_of, given["gauntlet"]))
    rosters = given.pop("roster", [])
    plan.rosters = rosters if isinstance(rosters, list) else [rosters]
    plan.settings = {key.replace("_", "-"): text_of(value) for key, value in given.items()}
    return plan


@contextlib.contextmanager
def _in_pythons_terms(call: Call) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(_output.in_pythons_words(str(error))) from None
    except RunFailure as failure:
        if call.error is None:
            raise RunFailure(_output.in_pythons_words(str(failure))) from None
        raise call.error from call.error.__cause__


def _play(
    command: Callable[[_AnyPlan, bool, bool], _core.Results],
    whole: _AnyPlan,
    plan: _core.Plan,
    call: Call,
) -> Result:
    """The rows and figures come from a folder, so without one the plan gets a temporary one."""
    import shutil
    import tempfile

    folder = plan.resume or plan.out
    is_temporary = folder is None
    if folder is None:
        folder = plan.out = tempfile.mkdtemp(prefix="roundrobin-results-")
    try:
        with _in_pythons_terms(call):
            results = command(whole, call.quiet, _output.can_redraw())
    except BaseException as error:
        log = os.path.join(folder, "steps.jsonl" if command is _core.tune else "games.jsonl")
        has_games = os.path.exists(log) and os.path.getsize(log) > 0
        # After Ctrl-C or a failure, the message says where the games are.
        is_interrupted = isinstance(error, KeyboardInterrupt) and os.path.exists(log)
        if (
            is_temporary
            and not is_interrupted
            and not (isinstance(error, RunFailure) and has_games)
        ):
            shutil.rmtree(folder, ignore_errors=True)
            if type(error) is RunFailure:
                error.args = (str(error).partition(". To go on")[0],)
        raise
    return Result(results, folder, is_temporary=is_temporary)


def _told(result: Result) -> Result:
    """Of what would mislead someone who looks only at the rows."""
    for warning in result.warnings:
        # A notebook shows the others with the result.
        if " forfeited " in warning or not _output.is_in_notebook():
            _output.warn(warning)
    return result
