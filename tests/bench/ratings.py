#!/usr/bin/env python3
"""Measures the rated level, and calibrates the table in ai-scripts/rated.lua."""
import argparse
import json
import math
import re
import subprocess
import tempfile

from engines import Engine
from measure import PROGRAM, ROOT, peer, private_environment

ANCHORS = (1400, 1800, 2200)
STEP = 200
NAMED = ("beginner", "easy", "normal", "hard")

# About what Stockfish 15.1 searches in 0.1 s. It picks its move at one depth, which UCI_Elo sets:
# 1 at 1400, 5 at 1800 and 10 at 2200, and the last takes nearly so many nodes. Fewer would reach
# the other two, but weaken it, since searching on fills the hash table for its next move.
STOCKFISH_NODES = 80000


def ask(*words):
    with tempfile.TemporaryDirectory() as home:
        return json.loads(subprocess.check_output([PROGRAM, "--json", *map(str, words)],
                                                  env=private_environment(home)))


def match(first, second, *options):
    result = ask("match", first, second, "--games", given.games, "--jobs", given.jobs,
                 "--seed", given.seed, *options)
    ours = result["players"][0]
    print(f"{result['variant']:8}{first:>9} against {result['players'][1]['name']:15}"
          f"{result['score']:6.1%}  +{result['wins']} ={result['draws']} -{result['losses']}"
          f"  {ours['mean_ms']:.1f} ms a move, at most {ours['longest_ms']:.0f}", flush=True)
    return result


def adjudication(rating):
    """Only strong players can be trusted to win what is won."""
    return ["--adjudicate"] if rating >= 1800 else []


def against_stockfish(rating):
    limit = ("--time", given.time) if given.time else ("--nodes", given.nodes)
    return match(rating, f"uci:{peer('stockfish')},UCI_LimitStrength=true,UCI_Elo={rating},"
                         f"name=Stockfish {rating}", *limit, *adjudication(rating))


def among_ourselves(player, rating):
    return match(player, rating, "--variant", given.variant, *adjudication(rating))


def against_the_next_below(rating):
    return among_ourselves(rating, rating - STEP)


def lead(result):
    """The first player's, in Elo. One draw is added, so that a clean sweep has a figure."""
    score = (result["score"] * result["games"] + 0.5) / (result["games"] + 1)
    return 400 * math.log10(score / (1 - score))


def stockfish():
    """each rating against Stockfish with the same UCI_Elo"""
    for rating in given.ratings or ANCHORS:
        against_stockfish(rating)


def ladder():
    """each rating against the one 200 below"""
    for rating in given.ratings or range(600, 2401, STEP):
        against_the_next_below(rating)


def named():
    """what beginner, easy, normal and hard are worth, against the ratings that they claim"""
    for level in NAMED[:len(NAMED) if given.hard else -1]:
        script = (ROOT / f"ai-scripts/levels/{level}.lua").read_text()
        claim = min(max(int(re.search(rf"{given.variant} = (\d+)", script)[1]), 400), 2800)
        result = among_ourselves(level, claim)
        print(f"{level} is worth {claim + lead(result):.0f}")


def interpolate(points, at):
    """The value at a place on the line through the points, which runs on level beyond them."""
    at = min(max(at, min(points)), max(points))
    low, high = max(x for x in points if x <= at), min(x for x in points if x >= at)
    return points[low] + (points[high] - points[low]) * (at - low) / (high - low or 1)


def calibrate():
    """what each row of the table is worth: write that as its rating, and run this again"""
    errors = {rating: lead(against_stockfish(rating)) for rating in ANCHORS}
    for rating in range(min(ANCHORS), 400, -STEP):
        errors[rating - STEP] = errors[rating] + STEP - lead(against_the_next_below(rating))
    for rating in range(max(ANCHORS) + STEP, 2801, STEP):
        errors[rating] = errors[rating - STEP] - STEP + lead(against_the_next_below(rating))
    table = (ROOT / "ai-scripts/rated.lua").read_text()
    for row in map(int, re.findall(r"{ rating = (\d+)", table)):
        print(f"The row of {row} is worth {row + interpolate(errors, row):.0f}.")


def human():
    """how often a rating, and Stockfish at that UCI_Elo, play the move that a person played"""
    games = [[move["uci"] for move in ask("show", *json.loads(line)["moves"].split())["moves"]]
             for line in given.file]
    for rating in given.ratings or (1500,):
        for name, limit in (("rookery", "movetime 10000"), ("stockfish", f"nodes {given.nodes}")):
            with Engine(name, UCI_LimitStrength="true", UCI_Elo=rating) as engine:
                same = [found for moves in games for found in agreements(engine, moves, limit)]
            print(f"{name:10}{rating}  {sum(same) / len(same):.1%} of {len(same)} moves")


def agreements(engine, moves, limit):
    engine.new_game()
    for ply, move in enumerate(moves):
        engine.tell(" ".join(["position startpos moves", *moves[:ply]]))
        yield engine.ask(f"go {limit}", "bestmove")[-1][0][1] == move


MEASURES = {each.__name__: each for each in (stockfish, ladder, named, calibrate, human)}
parser = argparse.ArgumentParser(
    description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
    epilog="\n".join(f"{name:11}{each.__doc__}" for name, each in MEASURES.items()))
parser.add_argument("measure", choices=MEASURES)
parser.add_argument("ratings", type=int, nargs="*", help="in place of the usual ones")
parser.add_argument("--games", type=int, default=100)
parser.add_argument("--jobs", type=int, default=1)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--variant", default="chess", help="for ladder and named")
parser.add_argument("--nodes", type=int, default=STOCKFISH_NODES, help="Stockfish's, for a move")
parser.add_argument("--time", type=float, help="Stockfish's seconds a move, in place of nodes")
parser.add_argument("--hard", action="store_true", help="for named: hard too, which is slow")
parser.add_argument("--file", type=argparse.FileType(),
                    help='for human: a game a line, as {"moves": "e4 e5 …"}')
given = parser.parse_args()
if given.measure == "human" and not given.file:
    parser.error("human needs --file")
MEASURES[given.measure]()
