#!/usr/bin/env python3
"""Stores of 10,000 and 100,000 games side by side: a launch, the record, pages, and the backup."""
import json
import random
import resource
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from measure import PROGRAM, peer, private_environment

SIZES, RUNS = (10_000, 100_000), 41
SAMPLES, OTHER_PROFILES = 20, 1000
LEVELS, PERSONALITIES = ("easy", "normal", "hard"), ("balanced", "attacker", "defender")


def sample_games(home):
    """The result and moves of games that easy plays to the end against itself."""
    for seed in range(SAMPLES):
        done = subprocess.run(
            [PROGRAM, "--json", "--white", "easy", "--black", "easy", "--seed", str(seed),
             "--set", "persistence.enabled=no"],
            input="", env=private_environment(home), capture_output=True, text=True, check=True)
        state = json.loads(done.stdout.splitlines()[-1])
        yield state["result"], [move["san"] for move in state["moves"]]


def write_backup(path, samples, size):
    """One game in ten is unfinished, and another one in ten belongs to some other profile."""
    chance = random.Random(1)
    with path.open("w") as backup:
        for number in range(size):
            result, moves = chance.choice(samples)
            if number % 10 == 0:
                result, moves = "*", moves[:10]
            computer = "Black" if number == 0 else chance.choice(["White", "Black"])
            profile = f"guest{number // 10 % OTHER_PROFILES}" if number % 10 == 5 else "default"
            when = 1_700_000_000 - 600 * number
            label = {"Id": f"{chance.getrandbits(48):012x}", "Profile": profile, "Rules": "chess",
                     "Origin": "played", f"{computer}Level": chance.choice(LEVELS),
                     f"{computer}Personality": chance.choice(PERSONALITIES), "CoinTossed": 0,
                     "Seed": number, "Created": when, "Updated": when, "Revision": len(moves) + 1,
                     "Plies": len(moves)}
            backup.writelines(f'[Rookery{name} "{value}"]\n' for name, value in label.items())
            backup.write(f"\n{' '.join(moves)} {result}\n\n")


class Store:
    def __init__(self, home, samples, size):
        self.home, self.size, self.environment = home, size, private_environment(home)
        home.mkdir()
        write_backup(home / "in.pgn", samples, size)
        self.restoring = self.cost("games", "--import", home / "in.pgn")
        self.late_id = json.loads(self.run("--json", "games"))[-101]["id"]
        self.guests = (f"guest{number}" for number in range(OTHER_PROFILES))

    def run(self, *args):
        return subprocess.run([PROGRAM, *args], input=b"", stdout=subprocess.PIPE,
                              env=self.environment, check=True).stdout

    def milliseconds(self, *args):
        """Of processor time."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.run(*args)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)

    def cost(self, *args):
        """Processor time and memory, in words."""
        with (self.home / "out").open("w") as out:
            done = subprocess.run([peer("time"), "-f", "%U %S %M", PROGRAM, *args], stdout=out,
                                  stderr=subprocess.PIPE, env=self.environment, check=True)
        user, system, resident = map(float, done.stderr.split())
        return f"{user + system:.1f} s, {resident / 1024:.1f} MB"

    def exporting(self):
        cost = self.cost("games", "--export")
        with (self.home / "out").open() as backup:
            assert sum(line.startswith("[Event ") for line in backup) == self.size
        return cost

    @contextmanager
    def served(self):
        with subprocess.Popen([PROGRAM, "--frontend", "http", "--set", "http.port=0"], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=self.environment) as server:
            try:
                yield HTTPConnection("127.0.0.1", int(server.stdout.readline().rsplit(":", 1)[1]))
            finally:
                server.terminate()


def get(connection, query=""):
    connection.request("GET", f"/v1/games?profile=default{query}")
    return json.load(connection.getresponse())


def late_cursor(connection):
    cursors = [get(connection, "&limit=100")["next"]]
    while cursors[-1]:
        cursors.append(get(connection, f"&limit=100&after={cursors[-1]}")["next"])
    return cursors[-3]


def time_of_page(connection, query):
    start = time.perf_counter()
    assert len(get(connection, f"&limit=20{query}")["games"]) == 20
    return 1000 * (time.perf_counter() - start)


def show(title, figures):
    print(f"{title:38}", *(f"{figure:>18}" for figure in figures), flush=True)


def compare(title, measure, subjects, choose=statistics.median):
    """Takes turns, so that a busy machine slows both alike."""
    runs = [[measure(subject) for subject in subjects] for _ in range(RUNS)]
    show(title, (f"{choose(times):.1f} ms" for times in zip(*runs, strict=True)))


def compare_commands(stores):
    compare("launch that resumes", lambda store: store.milliseconds(), stores)
    compare("launch after an old, finished game",
            lambda store: store.milliseconds("--profile", next(store.guests)), stores)
    compare("stats", lambda store: store.milliseconds("stats"), stores)
    compare("games, first page", lambda store: store.milliseconds("games"), stores)
    compare("games, late page",
            lambda store: store.milliseconds("games", "--after", store.late_id), stores)


def compare_pages_over_http(stores):
    with stores[0].served() as small, stores[1].served() as large:
        late = {each: f"&after={late_cursor(each)}" for each in (small, large)}
        compare("GET /v1/games, first page", lambda each: time_of_page(each, ""), late, min)
        compare("GET /v1/games, late page", lambda each: time_of_page(each, late[each]), late, min)


def main():
    with tempfile.TemporaryDirectory() as folder:
        samples = list(sample_games(folder))
        stores = [Store(Path(folder) / str(size), samples, size) for size in SIZES]
        show(f"{statistics.mean(len(moves) for _, moves in samples):.0f} plies a game", SIZES)
        show("import", (store.restoring for store in stores))
        show("export", (store.exporting() for store in stores))
        compare_commands(stores)
        compare_pages_over_http(stores)


if __name__ == "__main__":
    main()
