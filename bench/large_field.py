"""Makes a file of many Othello games among many players, such as a federation's whole base."""

import json
import random
import subprocess
import tempfile
from pathlib import Path


def write_games(program: str, path: Path, players: int, games: int) -> None:
    """Real games, given to pairs drawn at random so that the stronger wins as often as Elo says."""
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "run", "a=random", "b=random", f"--games={games}", "--out", folder]
        subprocess.run(command, check=True, capture_output=True)
        records = [json.loads(line) for line in Path(folder, "games.jsonl").open(encoding="utf-8")]
    chance = random.Random(1)
    elo = [chance.gauss(0, 200) for _ in range(players)]
    with path.open("w", encoding="utf-8") as file:
        for record in records:
            black, white = chance.sample(range(players), 2)
            black_wins = chance.random() < 1 / (1 + 10 ** ((elo[white] - elo[black]) / 400))
            if black_wins != (record["points"][0] == 1):
                black, white = white, black
            moves, result = record["moves"], "{}-{}".format(*record["score"])
            turns = " ".join(f"{at // 4 + 1}. {moves[at:at + 2]} {moves[at + 2:at + 4]}"
                             for at in range(0, len(moves), 4))
            file.write(f'[Event "Club"]\n[Date "2024.01.01"]\n[Black "Player {black}"]\n'
                       f'[White "Player {white}"]\n[Result "{result}"]\n\n{turns} {result}\n\n')
