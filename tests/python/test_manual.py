"""Runs the notebook, the manual's Python, and the starter kits by themselves."""

import re
import subprocess
import sys

import nbclient
import nbformat
import pytest
from samples import SOURCE


def test_the_notebook_does_the_assignment():
    notebook = nbformat.read(SOURCE / "docs/examples/course.ipynb", as_version=4)
    checks = """
assert table.loc["minimax", "boards"] == table.loc["built-in", "boards"]
assert table.loc["alphabeta", "saving"] > 0.5 and table.loc["alphabeta", "same_move"] == 1
assert table.loc["random ties", "same_move"] < 1
assert standings.loc["minimax", "wins"] == standings.loc["alphabeta", "wins"]
assert standings.index[-1] == "mine" and not standings["forfeits"].any()
rr.run(lambda board: print("from a worker") or board.moves()[0], "random", games=2, threads=2);
"""
    notebook.cells.append(nbformat.v4.new_code_cell(checks))
    nbclient.execute(notebook, timeout=600)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = [kind for output in outputs for kind in output.get("data", {})]
    assert (kinds.count("text/html"), kinds.count("image/svg+xml"), kinds.count("image/png")) == (
        4,
        1,
        2,
    )
    assert "from a worker" in "".join(output.text for output in notebook.cells[-1].outputs)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_pages_python_runs_without_a_forfeit(page):
    blocks = re.findall(r"^```python\n(.*?)^```", (SOURCE / page).read_text(), re.M | re.S)
    ran = subprocess.run([sys.executable, "-c", "\n".join(blocks)], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "Standings" in ran.stdout and "forfeit" not in ran.stderr


@pytest.mark.parametrize("game", ["othello", "connect4", "kalah"])
def test_a_kit_plays_by_itself(game, tmp_path):
    def play(choice):
        source = (SOURCE / f"docs/examples/kits/{game}_bot.py").read_text()
        (tmp_path / "bot.py").write_text(
            source.replace("random.choice(board.legal_moves())", choice)
        )
        return subprocess.run(
            [sys.executable, "-IS", "bot.py", "--play"], capture_output=True, text=True
        )

    merit = {
        "othello": "(move in (0, 7, 56, 63), -len(board.after(move).legal_moves()))",
        "connect4": "(board.wins(move), -abs(move - 3))",
        "kalah": "(board.own[move] == 6 - move, move)",
    }[game]
    good, bad = (
        play(f"{pick}(board.legal_moves(), key=lambda move: {merit})").stdout.count(", and won.")
        for pick in ("max", "min")
    )
    assert good >= 7 > bad
    assert "your move 99 is illegal" in play("99").stderr
