import random

import pytest
from samples import write

import roundrobin as rr


def careless(board, care=0.0, idle=3):
    assert isinstance(idle, int)
    moves = board.moves()
    if random.random() > care:
        return random.choice(moves)
    return max(moves, key=lambda move: (move[0] in "ah") + (move[1] in "18") - (move[1] in "27"))


def test_keyword_arguments_are_tuned_alike_on_any_threads():
    ranges = {"care": (0, 1), "idle": (0, 9)}
    one, two = (rr.tune(careless, ranges, games=200, elo1=60, threads=n) for n in (1, 2))
    assert one.text("json") == two.text("json")
    assert one.passed and one.values["care"] > 0.3
    assert "care" in one.figures["path"].svg
    one.save("kept")
    assert one.report().exists()
    with pytest.raises(rr.InputError, match="whole_game"):
        one.report(whole_game=True)
    assert rr.tune(careless, resume="kept").values == one.values
    assert not rr.run([rr.player(careless, **one.values), "random"], games=2).warnings


@pytest.mark.parametrize(
    ("ranges", "words"),
    [
        ({"cure": (0, 1)}, "care"),
        ({"care": (1, 0)}, "reversed"),
        ({"care": 1}, "LOW, HIGH"),
        ({"idle": (0.5, 9)}, "such as 1.0"),
        ({}, "nothing to tune"),
    ],
)
def test_a_bad_range_is_refused(ranges, words):
    with pytest.raises(rr.InputError, match=words):
        rr.tune(careless, ranges)


def test_check_limits_the_boards():
    def looks_at(board, moves=1):
        for move in board.moves()[:moves]:
            board.after(move)
        return board.moves()[0]

    rr.run({"mine": looks_at}, "random", games=4, out="base")
    wasteful = rr.player(looks_at, moves=9)
    assert rr.check("base", {"mine": wasteful}).passed
    assert rr.check("base", {"mine": wasteful}, max_boards=2).passed is False


def test_the_command_tunes_a_file_and_repeats_its_forfeit(command):
    write("agent.py", "def choose(board, share=0.5):\n    return board.moves()[int(share)]\n")
    tune = "tune agent.py --param share=0..0.9 --games 8 --max-games 2 --format json"
    assert command(*tune.split(), exit=3).json()["values"] == {"share": 0.5}
    command("run", "a=agent.py:share=5.0", "random", "--games", "2", "--out", "out")
    repeat = command("show", "out", "0").stdout.split("decision: roundrobin ")[1].split()
    assert "IndexError" in command(*repeat, exit=4).stdout
