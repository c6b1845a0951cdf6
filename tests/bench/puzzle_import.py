#!/usr/bin/env python3
"""Importing a million puzzles, and the next puzzle among them.

puzzle_import.py FILE.csv   repeats that file's rows, under new ids and with other ratings
"""
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, private_environment

SIZES, STEPS = (100_000, 1_000_000), 30


def write_rows(path, sample, size):
    chance = random.Random(1)
    with path.open("w") as out:
        for number in range(size):
            row = chance.choice(sample)
            rating = min(max(round(chance.gauss(1500, 550)), 400), 3200)
            print(f"p{number:07}", *row[1:3], rating, *row[4:], sep=",", file=out)


def time_import(path, environment):
    start = time.perf_counter()
    with subprocess.Popen([PROGRAM, "puzzles", "--import", path], env=environment) as process:
        _, _, usage = os.wait4(process.pid, 0)
    stored = Path(environment["HOME"], ".local/share/rookery/games.db-puzzles").stat().st_size
    print(f"  {time.perf_counter() - start:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of "
          f"processor time, {usage.ru_maxrss / 1024:.0f} MB of memory, {stored / 1e6:.0f} on disk")


def time_next(theme, environment):
    with subprocess.Popen([PROGRAM, "--json", "puzzles", "--theme", theme], env=environment,
                          text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        def milliseconds(line):
            start = time.perf_counter()
            print(line, file=process.stdin, flush=True)
            answer = process.stdout.readline()
            taken = time.perf_counter() - start
            assert "view" in json.loads(answer), answer
            return taken * 1000

        process.stdout.readline()
        times = [milliseconds(line) for line in ["solution", "next"] * STEPS][1::2]
    print(f"  next, {theme}: median {statistics.median(times):.1f} ms, longest {max(times):.1f}")


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open(sys.argv[1], newline="") as file:
        sample = list(csv.reader(file))[1:]
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home:
            environment, path = private_environment(home), Path(home, "puzzles.csv")
            write_rows(path, sample, size)
            time_import(path, environment)
            for theme in ("all", "fork", "smotheredMate"):
                time_next(theme, environment)


if __name__ == "__main__":
    main()
