import gc
import html
import importlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pandas
import pytest
from samples import any_move, discs, first, read_json, write

import roundrobin as rr

WEIGHTS = []


def test_rows_have_the_files_fields_and_make_data_frames():
    result = rr.run([first, "random", "wdiff1"], games=6, out="r")
    summary = read_json("r/summary.json")
    for each in (result, rr.load("r")):
        assert (each.players, each.pairs) == (summary["players"], summary["pairs"])
        assert each.games == [json.loads(line) for line in Path("r/games.jsonl").open()]
        assert (each.signature, each.neighbours) == (summary["signature"], summary["neighbours"])
    assert [
        len(pandas.DataFrame(rows)) for rows in (result.players, result.pairs, result.games)
    ] == [3, 3, 18]
    assert "first" in result.report().read_text()
    assert '"judged":[' in result.report(whole_game=True).read_text()


def test_without_out_nothing_stays_unless_it_is_saved():
    result = rr.run("random", "wdiff1", games=4)
    assert result.folder is None
    with pytest.raises(rr.InputError, match="save"):
        result.report()
    result.save("kept")
    with pytest.raises(rr.InputError, match="in use"):
        result.save("kept")
    signature = result.signature
    del result
    gc.collect()
    assert os.listdir() == ["kept"]
    assert rr.load("kept").signature == signature


def test_every_result_shows_as_tables_and_names_stay_text():
    players = {"<b>$a$:1": rr.player("alphabeta", eval=discs), "old": "random"}
    results = [rr.run(players, games=4, out="r"), rr.sprt(players), rr.compare(players, sample=10)]
    for result in [*results, rr.check("r", {"<b>$a$:1": "diff3"})]:
        page = result._repr_html_()
        assert "<table>" in page and "<b>$a$:1" in html.unescape(page) and "<b>$" not in page
        assert page.count("<svg") == len(result.figures)
        assert "<b>$a$:1" in str(result)
    assert all(result.figures for result in results)


def test_sprt_and_compare_follow_their_commands(native):
    test = rr.sprt("wdiff3", "wdiff1", elo1=30, out="s")
    told = native("sprt", "wdiff3", "wdiff1", "--elo1=30", "--no-save", "--format=json").json()
    assert (test.passed, test.verdict, test.llr, len(test.games)) == (
        True,
        told["verdict"],
        told["llr"],
        told["games"],
    )
    assert rr.load("s").pairs == test.pairs
    assert rr.sprt(any_move, "wdiff1", non_regression=True).passed is False
    assert rr.sprt("wdiff1", "diff1", max_games=2).passed is None

    mine = rr.compare("minimax", rr.player("alphabeta", eval=discs), depth=3, sample=20, out="c")
    told = native(
        "compare",
        "minimax",
        "alphabeta:eval=discs",
        "--depth=3",
        "--sample=20",
        "--no-save",
        "--format=json",
    ).json()
    for table in ("players", "depths"):
        assert [row["boards"] for row in getattr(mine, table)] == [
            row["boards"] for row in told[table]
        ]
    assert rr.load("c").players == mine.players


def test_check_finds_a_weaker_function():
    rr.run(
        {"mine": rr.player("diff3", eval=discs), "other": any_move, "r": "random"},
        games=40,
        out="r",
    )

    def check(evaluate, **more):
        return rr.check("r", {"mine": rr.player("diff3", eval=evaluate), "other": any_move}, **more)

    assert check(lambda board: discs(board), exact=True, debug=True).passed
    weaker = check(
        lambda board: -100 * sum(board.cells[at] for at in (0, 7, 56, 63)) - discs(board)
    )
    assert not weaker and rr.load("r")
    assert (weaker.passed, weaker.players[0]["status"]) == (False, "weaker")
    with pytest.raises(rr.InputError, match="other was Python code; give it again"):
        rr.check("r", {"mine": "diff3"})


def test_an_edit_that_shows_only_in_rare_games_still_counts(capsys):
    def mine(board):
        return first(board)

    rr.run(mine, "random", "wdiff1", games=4, out="r")
    rr.run(mine, "random", "wdiff1", games=4, reuse="r")
    assert "Reused 12 games" in capsys.readouterr().err

    def mine(board):
        return first(board) if len(board.moves()) < 30 else "resign"

    rr.run(mine, "random", "wdiff1", games=4, reuse="r")
    assert "Reused 4 games" in capsys.readouterr().err
    with pytest.raises(rr.InputError, match="mine has changed"):
        rr.run(mine, "random", "wdiff1", games=8, resume="r")


@pytest.mark.parametrize("kind", ["option", "global", "closure", "inherited", "instance"])
def test_a_change_of_data_or_of_a_base_class_counts(kind, monkeypatch, capsys):
    def player(unused):
        monkeypatch.setitem(globals(), "WEIGHTS", [unused])
        base = type("Base", (), {"__call__": lambda self, board: first(board), "WEIGHTS": unused})
        holder = type("Holder", (), {"__call__": lambda self, board: first(board)})()
        holder.weights = {"corner": unused}
        return {
            "option": rr.player(lambda board, weights=None: first(board), weights=[unused]),
            "global": lambda board: WEIGHTS and first(board),
            "closure": lambda board: unused and first(board),
            "inherited": type("Mine", (base,), {}),
            "instance": holder,
        }[kind]

    rr.run({"mine": player(0.5)}, "random", games=4, out="r")
    for weight, reused in ((0.5, 4), (0.25, 0)):
        rr.run({"mine": player(weight)}, "random", games=4, reuse="r")
        assert f"Reused {reused} games" in capsys.readouterr().err


@pytest.mark.parametrize("imported", ["at the top", "in the function"])
def test_an_edit_to_a_module_that_it_calls_counts(imported, monkeypatch, tmp_path, capsys):
    def late_import(board):
        import brain

        return brain.choose(board)

    def player(most):
        choice = f"board.moves()[0 if len(board.moves()) < {most} else 1]"
        write("brain.py", f"def choose(board): return {choice}")
        if imported == "in the function":
            return late_import
        brain = importlib.reload(importlib.import_module("brain"))
        return lambda board: brain.choose(board)

    monkeypatch.syspath_prepend(tmp_path)
    rr.run({"mine": player(30)}, "random", games=4, out="r")
    for most, reused in ((30, 4), (300, 0)):
        rr.run({"mine": player(most)}, "random", games=4, reuse="r")
        assert f"Reused {reused} games" in capsys.readouterr().err
    sys.modules.pop("brain", None)


def test_an_edit_behind_a_relative_import_counts(monkeypatch, tmp_path, capsys):
    Path("team").mkdir()
    write("team/__init__.py", "def mine(board):\n    from . import k\n    return board.moves()[0]")
    monkeypatch.syspath_prepend(tmp_path)
    mine = importlib.import_module("team").mine
    write("team/k.py", "K = 1")
    rr.run(mine, "random", games=2, out="r")
    for constant, reused in ((1, 2), (22, 0)):
        write("team/k.py", f"K = {constant}")
        rr.run(mine, "random", games=2, reuse="r")
        assert f"Reused {reused} games" in capsys.readouterr().err


@pytest.mark.parametrize("limit", ["move_time", "start_time"])
def test_games_under_another_time_limit_are_not_reused(limit):
    rr.run(first, "random", games=2, out="r")
    with pytest.raises(rr.InputError, match=limit.replace("_", ".")):
        rr.run(first, "random", games=2, reuse="r", **{limit: "3s"})


def test_a_terminal_gets_a_progress_bar_unless_it_is_quiet(monkeypatch, capsys):
    def slow(board):
        time.sleep(0.005)
        return first(board)

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    rr.run(slow, "random", games=4, threads=1)
    assert "/4 games" in capsys.readouterr().err
    rr.run(slow, "random", games=2, quiet=True)
    assert capsys.readouterr().err == ""


def test_it_needs_nothing_but_the_standard_library():
    script = "import roundrobin as rr; print(rr.run(lambda b: b.moves()[0], 'random', games=2))"
    Path("roundrobin").symlink_to(Path(rr.__file__).parent)
    ran = subprocess.run(
        [sys.executable, "-ES", "-W", "error", "-c", script], capture_output=True, text=True
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Standings" in ran.stdout
