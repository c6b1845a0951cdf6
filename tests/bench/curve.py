#!/usr/bin/env python3
"""Fits a game's curve of winning chances: the scale for its rk_chances_extension.

A level plays itself, and the scale is the one at which the engine's scores, in positions of those
games, best foretell their results. The level should err about as often as people do."""
import argparse
import json
import math
import random
import re
import statistics
import subprocess
import tempfile

from engines import Engine
from measure import PROGRAM

POSITIONS_A_GAME = 6
NODES = 10_000
DECIDED = 800  # beyond this, a score says little about the middle of the curve
RESAMPLINGS = 50
POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}


def play(variant, level, count):
    """Each game's start, as UCI names it, and its final state."""
    program = [PROGRAM, "--config", "/dev/null"]
    with tempfile.NamedTemporaryFile("r", suffix=".pgn") as pgn:
        subprocess.run([*program, "match", level, level, "--variant", variant, "--seed", "1",
                        "--games", str(count), "--output", pgn.name],
                       capture_output=True, check=True)
        shown = subprocess.check_output([*program, "show", "--json", "--pgn", pgn.name], text=True)
        fens = [re.search(r'\[FEN "(.*)"', text) for text in pgn.read().split("[Event ")[1:]]
    return [(f"fen {fen[1]}" if fen else "startpos", json.loads(line))
            for fen, line in zip(fens, shown.splitlines(), strict=True)]


def score(engine, start, moves):
    """Centipawns for the side to move, or None for a mate."""
    engine.tell(" ".join(["position", start, "moves", *moves]))
    words = [words for words, _ in engine.ask(f"go nodes {NODES}", "bestmove")
             if "score" in words][-1]
    return int(words[words.index("cp") + 1]) if "cp" in words else None


def samples_of(engine, start, game, chance):
    """White's score and White's points, in a few of a game's positions."""
    moves = [move["uci"] for move in game["moves"]]
    engine.new_game()
    plies = sorted(chance.sample(range(1, len(moves)), min(POSITIONS_A_GAME, len(moves) - 1)))
    scores = [(ply, score(engine, start, moves[:ply])) for ply in plies]
    return [(-found if ply % 2 else found, POINTS[game["result"]]) for ply, found in scores
            if found is not None and abs(found) < DECIDED]


def fit(games):
    """The most likely scale, by Newton's method on its inverse."""
    samples = [sample for game in games for sample in game]
    slope = 0
    for _ in range(12):
        shares = [(lead, points, 1 / (1 + math.exp(-lead * slope))) for lead, points in samples]
        slope += (sum(lead * (points - share) for lead, points, share in shares) /
                  sum(lead * lead * share * (1 - share) for lead, _, share in shares))
    return 1 / slope


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("variant")
parser.add_argument("--level", default="easy")
parser.add_argument("--games", type=int, default=400)
given = parser.parse_args()
dice = random.Random(1)
with Engine("rookery", Threads=1, UCI_Variant=given.variant) as scorer:
    sampled = [samples_of(scorer, *each, dice)
               for each in play(given.variant, given.level, given.games)]
error = statistics.stdev(fit(dice.choices(sampled, k=len(sampled))) for _ in range(RESAMPLINGS))
print(f"{given.variant}: scale {fit(sampled):.0f} ± {error:.0f}, "
      f"from {sum(map(len, sampled))} positions of {len(sampled)} games")
