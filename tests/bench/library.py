#!/usr/bin/env python3
"""Importing 100,000 games, searching them, and the explorer.

library.py [OTHER_PROGRAM]   also times the import of another build, such as an earlier one
"""
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, private_environment
from pgn import random_game

SIZE, DIFFERENT_GAMES, PLAYERS, RUNS = 100_000, 50, 5000, 7
RARE_GAME = '[White "Last, Very"]\n[Black "Other"]\n\n1. a3 h6 2. a4 h5 3. Ra3 Rh6 4. Rh3 *\n'


def write_games(path, environment):
    """The rare game is the last, so a search for it passes all the others."""
    chance = random.Random(1)
    games = [random_game(chance, environment) for _ in range(DIFFERENT_GAMES)]
    with path.open("w") as out:
        for number in range(SIZE - 1):
            game = chance.choice(games).replace('"Benchmark"', f'"Open {number // 9} of Somewhere"')
            game = game.replace('"1"', f'"{number}"')
            for name in ("One", "Other"):
                game = game.replace(f'"{name}"', f'"Surname{chance.randrange(PLAYERS)}, Forename"')
            out.write(game)
        out.write(RARE_GAME)


def run(program, environment, *args):
    """Milliseconds of processor time for the whole process, and its answer."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([program, "--json", *args], stdout=subprocess.PIPE, text=True,
                          env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return 1000 * seconds, json.loads(done.stdout)


def time_import(program, home, path):
    cost, answer = run(program, private_environment(home), "games", "--import", path)
    assert answer["stored"] == SIZE, answer
    megabytes = (home / ".local/share/rookery/games.db").stat().st_size / 1e6
    print(f"import by {program}: {cost / 1000:.1f} s, a store of {megabytes:.0f} MB", flush=True)


def show(title, environment, *filters):
    runs = [run(PROGRAM, environment, "games", "--limit", "20", *filters) for _ in range(RUNS)]
    cost = statistics.median(cost for cost, _ in runs)
    print(f"{title:34} {cost:5.0f} ms, found: {len(runs[0][1])}", flush=True)


def show_explorer(environment):
    """The quickest step back to the start, where every game counts, by the clock on the wall."""
    with subprocess.Popen([PROGRAM, "--json", "--new", "--opponent", "human"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as board:
        def ask(line):
            start = time.perf_counter()
            print(line, file=board.stdin, flush=True)
            answer = json.loads(board.stdout.readline())
            return 1000 * (time.perf_counter() - start), answer

        board.stdout.readline()
        ask("explorer")
        steps = [(ask("e4"), ask("undo"))[1] for _ in range(3 * RUNS)]
    games = sum(move["games"] for move in steps[0][1]["view"]["explorer"]["moves"])
    print(f"{'a step in the explorer':34} {min(cost for cost, _ in steps):5.0f} ms, found: {games}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        path, home = Path(folder) / "games.pgn", Path(folder) / "ours"
        environment = private_environment(home)
        write_games(path, environment)
        for other in sys.argv[1:]:
            time_import(other, Path(folder) / "other", path)
        time_import(PROGRAM, home, path)
        rare = run(PROGRAM, environment, "show", *"a3 h6 a4 h5 Ra3 Rh6 Rh3".split())[1]["fen"]
        show("no search", environment)
        show("a common name", environment, "--search", "surname12")
        show("the last game's name", environment, "--search", "very last")
        show("the last game's position", environment, "--position", rare)
        show("my losses", environment, "--result", "lost")
        show_explorer(environment)


if __name__ == "__main__":
    main()
