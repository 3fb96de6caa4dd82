import ast
import copy
import random
import xml.dom.minidom
from pathlib import Path

import numpy
import pytest
from samples import Nim, signature

import roundrobin as rr

GAMES = [("othello", {}), ("othello", {"size": 12}), ("connect4", {}), ("kalah", {"pits": 4})]


def positions(game, rules, seed=1):
    chance = random.Random(seed)
    board, moves = rr.board(game, rules), []
    while board.moves():
        moves.append(chance.choice(board.moves()))
        board = board.after(moves[-1])
        yield board, " ".join(moves)


def leaves(board, depth):
    return sum(leaves(board.after(move), depth - 1) for move in board.moves()) if depth else 1


@pytest.mark.parametrize("game, count", [("othello", 1396), ("connect4", 16807), ("kalah", 4690)])
def test_perft(game, count):
    assert leaves(rr.board(game), 5) == count


def test_cells_are_for_the_side_to_move_from_the_top():
    othello = numpy.array(rr.board("othello").after("f5"))
    assert othello[3:5, 3:6].tolist() == [[1, -1, 0], [-1, -1, -1]]
    assert numpy.array(rr.board("connect4", position="442"))[4:, :4].tolist() == [
        [0, 0, 0, 1],
        [0, -1, 0, -1],
    ]
    kalah = rr.board("kalah", {"pits": 3, "seeds": 2}).after("3")
    assert (kalah.to_move, kalah.cells) == (1, (3, 2, 2, 0, -2, -2, 0, -1))


@pytest.mark.parametrize("size", [4, 8, 10, 12])
def test_othellos_cells_agree_with_its_scores_and_moves(size):
    for board, _ in positions("othello", {"size": size}):
        own, other = board.scores()[board.to_move], board.scores()[1 - board.to_move]
        assert (board.cells.count(1), board.cells.count(-1)) == (own, other)
        assert board.passed().cells == tuple(-cell for cell in board.cells)
        grid = numpy.array(board)
        assert all(grid[int(move[1:]) - 1, ord(move[0]) - 97] == 0 for move in board.moves())


@pytest.mark.parametrize("game, rules", GAMES)
def test_a_board_is_a_value(game, rules):
    seen = {rr.board(game, rules)}
    for board, moves in positions(game, rules):
        assert board not in seen
        seen.add(board)
        assert rr.board(game, rules, position=moves) in seen
        assert copy.deepcopy(board) == board != moves
        xml.dom.minidom.parseString(board._repr_html_().replace("<br>", ""))
    with pytest.raises(AttributeError):
        board.cells = ()
    start = rr.board(game, rules)
    start.moves().clear()
    assert start.moves()


def test_a_bad_move_or_rule_is_named():
    assert rr.board().after("F5") == rr.board().after("f5")
    with pytest.raises(rr.InputError, match="a1 is illegal; Black can play d3 c4 f5 e6"):
        rr.board().after("a1")
    with pytest.raises(TypeError, match=r"not 4 \(int\)"):
        rr.board("connect4").after(4)
    with pytest.raises(rr.InputError, match="sise"):
        rr.board("othello", {"sise": 6})
    with pytest.raises(rr.InputError, match="no passes"):
        rr.board("kalah").passed()


def test_a_class_is_its_own_board():
    assert rr.board(Nim, {"left": 9}, position="1 2").left == 6


def test_rummikubs_view_and_finders():
    view = rr.board("rummikub", position="k1 k2 k3 ; k4 r7 b7 o7 r13 ; opened")
    assert (view.table, view.rack) == ((("k1", "k2", "k3"),), ("k4", "b7", "o7", "r7", "r13"))
    assert view.placed(view.plays()[0]) == ("k4", "b7", "o7", "r7")
    assert [view.placed(play) for play in view.plays(["k4", "r13"], "astar")] == [("k4",)]
    assert view.moves()[0] == view.plays()[0] and view.moves()[-1] == "draw"
    assert numpy.array(view).sum(axis=1).tolist() == [5, 3]
    assert "r13" in view._repr_html_()
    with pytest.raises(rr.InputError, match="does not have k9"):
        view.plays(["k9"])


def test_the_exact_finder_plays_greedys_games_with_its_boards():
    def greedy(view):
        return (view.plays() or ["draw"])[0]

    assert signature(greedy, game="rummikub") == signature("greedy", game="rummikub")


def test_the_stub_lists_what_the_module_has():
    stub = ast.parse((Path(rr.__file__).parent / "_core.pyi").read_text())

    def agrees(body, real):
        names = {getattr(each, "name", None) or each.target.id for each in body}
        assert names - {"__array__"} == {name for name in vars(real) if name[0] != "_"}

    kinds = (ast.FunctionDef, ast.ClassDef, ast.AnnAssign)
    agrees([each for each in stub.body if isinstance(each, kinds)], rr._core)
    for kind in (each for each in stub.body if isinstance(each, ast.ClassDef)):
        agrees(
            [each for each in kind.body if isinstance(each, kinds)], getattr(rr._core, kind.name)
        )
