#!/usr/bin/env python3
"""puzzle_proofs.py [FILE.csv] [--sample N]: on how many chess puzzles Stockfish agrees.

It searches two lines to depth 18 at each of the solver's moves. It agrees if the solver's move is
its best and wins, and the second best is no solution: it neither mates, nor wins while staying
within 0.2 of a point of the best. A move that mates at once needs no search, since any mate is
taken. The file is by default the bundled one.
"""
import argparse
import csv
import math
import random

from engines import Engine
from measure import ROOT

DEPTH = 18
WINNING = 200  # centipawns
CLEAR_GAP = 0.2
MATE = 100_000


def chances(score):
    """The expected share of the point, by lichess's curve."""
    return 1 / (1 + math.exp(-0.00368208 * score))


def best_lines(engine, fen, moves, depth):
    """The first move and the score of the best two lines, or of as many as there are."""
    engine.tell(" ".join(["position fen", fen, "moves", *moves]))
    lines = {}
    for words, _ in engine.ask(f"go depth {depth}", "bestmove"):
        if "score" in words:
            unit, amount = words[words.index("score") + 1:][:2]
            score = int(amount) if unit == "cp" else MATE if int(amount) > 0 else -MATE
            move = words[words.index("pv") + 1] if "pv" in words else None
            lines[words[words.index("multipv") + 1] if move else "1"] = move, score
    return [lines[rank] for rank in sorted(lines)]


def objection(engine, fen, moves, ply):
    """What is wrong with the solver's move at that ply, or None."""
    if best_lines(engine, fen, moves[:ply + 1], 1) == [(None, -MATE)]:
        return None
    (move, score), *rest = best_lines(engine, fen, moves[:ply], DEPTH)
    if move != moves[ply]:
        return f"{move} ({score}) is better than {moves[ply]}"
    if score < WINNING:
        return f"{move} ({score}) does not win"
    for other, second in rest:
        if second >= WINNING and chances(score) - chances(second) < CLEAR_GAP:
            return f"{other} ({second}) wins as well as {move} ({score})"
    return None


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("file", nargs="?", default=ROOT / "core/puzzles/chess.csv")
    parser.add_argument("--sample", type=int, help="only so many, chosen at random")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with open(given.file, newline="", encoding="utf-8") as file:
        puzzles = list(csv.DictReader(file))
    random.Random(given.seed).shuffle(puzzles)
    puzzles = puzzles[:given.sample]

    agreed = 0
    with Engine("stockfish", MultiPV=2) as engine:
        for puzzle in puzzles:
            engine.new_game()
            moves = puzzle["Moves"].split()
            faults = (objection(engine, puzzle["FEN"], moves, ply)
                      for ply in range(1, len(moves), 2))
            fault = next(filter(None, faults), None)
            agreed += not fault
            if fault:
                print(puzzle["PuzzleId"], fault, flush=True)
    print(f"Stockfish agrees on {agreed} of {len(puzzles)}, {agreed / len(puzzles):.1%}")


main()
