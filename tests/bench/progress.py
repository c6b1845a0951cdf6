#!/usr/bin/env python3
"""Progress for a profile with 10,000 rated and reviewed games, and as many rated puzzles."""
import json
import random
import re
import statistics
import tempfile
from pathlib import Path

from library import RUNS, run
from measure import PROGRAM, private_environment
from pgn import random_game

SIZE, DIFFERENT_GAMES = 10_000, 50
FINDING = "{[%review 2.0.0|en|mistake 25 -110 380 120 |||" + "It drops a piece. " * 3 + "|||]}"


def own_line(**entry):
    return f"%Rookery {json.dumps(entry)}\n"


def reviewed(game):
    tags, moves = game.split("\n\n", 1)
    moves = re.sub(r"\{[^}]*\}", "", moves)
    moves = re.sub(r"(?<!\S)[a-hKQRBNO]\S+", lambda move: f"{move[0]} {FINDING}", moves)
    return f"{tags}\n\n{moves}".replace("*", "1-0")


def write_backup(path, environment):
    chance = random.Random(1)
    games = [reviewed(random_game(chance, environment)) for _ in range(DIFFERENT_GAMES)]
    values = {"me/one": "yes"}
    for number in range(SIZE):
        for kind in ("games", "puzzles"):
            values[f"rating/chess/{kind}/{chance.getrandbits(50):x}"] = (
                f"{1_700_000_000 + 9000 * number} {chance.randrange(2)} 1500 60 1000")
    with path.open("w") as out:
        for name, value in values.items():
            out.write(own_line(kind="value", profile="default", name=name, value=value))
        out.write(own_line(kind="end") + "\n")
        for number in range(SIZE):
            out.write(chance.choice(games).replace('"1"', f'"{number}"'))


def main():
    with tempfile.TemporaryDirectory() as folder:
        path, environment = Path(folder) / "backup.pgn", private_environment(Path(folder))
        write_backup(path, environment)
        assert run(PROGRAM, environment, "games", "--import", path)[1]["stored"] == SIZE
        runs = [run(PROGRAM, environment, "progress") for _ in range(RUNS)]
        moves = sum(row.get("moves", 0) for row in runs[0][1])
        print(f"progress: {statistics.median(cost for cost, _ in runs):.0f} ms of processor time, "
              f"for {len(runs[0][1][0]['history'])} results and {moves} reviewed moves")


if __name__ == "__main__":
    main()
