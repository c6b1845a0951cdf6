#!/usr/bin/env python3
"""Checking 10,000 and 100,000 games of PGN: time and memory, beside pgn-extract."""
import json
import random
import statistics
import subprocess
import tempfile
import textwrap
from pathlib import Path

from measure import PROGRAM, peer, private_environment

DIFFERENT_GAMES, PLIES, RUNS = 50, 80, 3


def random_game(chance, environment):
    """Random legal moves. About half of the games have a clock after each."""
    clock = chance.choice(["", " {[%clk 0:03:00]}"])
    words = []
    command = [PROGRAM, "--json", "--opponent", "human", "--set", "persistence.enabled=no"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                          env=environment) as play:
        while (state := json.loads(play.stdout.readline()))["legal"] and state["ply"] < PLIES:
            san = chance.choice(state["legal"])["san"]
            number = f"{state['ply'] // 2 + 1}. " if state["turn"] == "white" else ""
            words.append(number + san + clock)
            print(san, file=play.stdin, flush=True)
    tags = {"Event": "Benchmark", "Site": "?", "Date": "2020.01.01", "Round": "1", "White": "One",
            "Black": "Other", "Result": state["result"]}
    moves = textwrap.fill(" ".join([*words, state["result"]]), 79, break_on_hyphens=False)
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def cost(command, environment):
    """The median seconds of processor time, the most kilobytes resident, and what it printed."""
    seconds, kilobytes = [], []
    for _ in range(RUNS):
        done = subprocess.run([peer("time"), "-f", "%U %S %M", *command], env=environment,
                              capture_output=True, text=True, check=True)
        user, system, resident = done.stderr.split()[-3:]
        seconds.append(float(user) + float(system))
        kilobytes.append(int(resident))
    return statistics.median(seconds), max(kilobytes), done.stdout


def main():
    with tempfile.TemporaryDirectory() as home:
        environment = private_environment(home)
        chance = random.Random(1)
        games = "".join(random_game(chance, environment) for _ in range(DIFFERENT_GAMES))
        path = Path(home) / "games.pgn"
        for count in (10_000, 100_000):
            path.write_text(games * (count // DIFFERENT_GAMES))
            ours = cost([PROGRAM, "show", "--check", "--json", "--pgn", path], environment)
            assert json.loads(ours[2]) == {"games": count, "bad": 0}, ours[2]
            theirs = cost([peer("pgn-extract"), "-s", "-r", path], environment)
            print(f"{count} games, {path.stat().st_size / 1e6:.0f} MB: "
                  f"rookery {ours[0]:.2f} s, {ours[1]} KB; "
                  f"pgn-extract {theirs[0]:.2f} s, {theirs[1]} KB")


if __name__ == "__main__":
    main()
