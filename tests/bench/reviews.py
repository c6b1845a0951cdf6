#!/usr/bin/env python3
"""Compares the review's verdicts with those of lichess's server analysis.

Each line of FILE is a game: {"moves": "e4 e5 …", "faults": {PLY: VERDICT}}."""
import argparse
import json
import re
import subprocess
from collections import Counter

from measure import PROGRAM

SERIOUS = ("mistake", "blunder")
VERDICTS = ("sound", "inaccuracy", *SERIOUS)


def ask(*words):
    command = [PROGRAM, "--config", "/dev/null", "--language", "en", "--json", *words]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def judge_alone(moves, ply):
    return ask("review", "--fen", ask("show", *moves[:ply - 1])["fen"], moves[ply - 1])[0]


def pairs(game, only_faults):
    """lichess's verdict and our row, for each move."""
    moves, faults = game["moves"].split(), game["faults"]
    if only_faults:
        return [(theirs, judge_alone(moves, int(ply)))
                for ply, theirs in faults.items() if theirs in SERIOUS]
    return [(faults.get(str(row["ply"]), "sound"), row) for row in ask("review", *moves)]


def is_only_figures(why):
    """Whether a reason has nothing to open with but percentages."""
    return "%" in re.split(r"(?<=[^\d.])\. ", why)[0]


def print_share(title, part, whole):
    if whole:
        print(f"{title:56}{100 * part / whole:5.1f}%  ({part} of {whole})")


def report(rows):
    counts = Counter((theirs, row["verdict"] if row["verdict"] in VERDICTS else "sound")
                     for theirs, row in rows)
    print(f"{'lichess / ours':16}" + "".join(f"{ours:>12}" for ours in VERDICTS))
    for theirs in VERDICTS:
        print(f"{theirs:16}" + "".join(f"{counts[theirs, ours]:12}" for ours in VERDICTS))
    for title, theirs, ours in (
            ("its blunders that we call a mistake or a blunder", "blunder", SERIOUS),
            ("its blunders that we call fine", "blunder", ("sound",)),
            ("its sound moves that we call a mistake or a blunder", "sound", SERIOUS)):
        print_share(title, sum(counts[theirs, each] for each in ours),
                    sum(counts[theirs, each] for each in VERDICTS))
    reasons = [row["why"] for _, row in rows if row["verdict"] in SERIOUS]
    print_share("mistakes and blunders explained only by percentages",
                sum(map(is_only_figures, reasons)), len(reasons))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file", type=argparse.FileType())
parser.add_argument("--games", type=int, help="only the first so many")
parser.add_argument("--faults", action="store_true",
                    help="only lichess's mistakes and blunders, which is much quicker")
parser.add_argument("--show", action="store_true", help="print each of our reasons")
given = parser.parse_args()
judged = [pair for line in given.file.readlines()[:given.games]
          for pair in pairs(json.loads(line), given.faults)]
if given.show:
    for lichess, found in judged:
        if found["verdict"] in SERIOUS:
            print(f"{lichess:11}{found['verdict']:8}{found['why']}")
report(judged)
