#!/usr/bin/env python3
"""Chess perft beside Stockfish's, each less the time that it takes to start."""
import sys

from measure import PROGRAM, median_seconds, peer

POSITIONS = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("middlegame", "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQK2R w KQ - 2 8", 5),
    ("endgame", "8/5pk1/1r4p1/p6p/P4P1P/4R1P1/5K2/8 w - - 0 40", 6),
]


def rookery(fen, depth):
    seconds, printed = median_seconds([PROGRAM, "perft", str(depth), "--fen", fen])
    return seconds, int(printed)


def stockfish(fen, depth):
    seconds, printed = median_seconds(
        [peer("stockfish")], input=f"position fen {fen}\ngo perft {depth}\nquit\n")
    return seconds, int(printed.split("Nodes searched:")[1].split()[0])


def speed(program, fen, depth):
    seconds, nodes = program(fen, depth)
    return nodes, nodes / (seconds - program(fen, 1)[0]) / 1e6


for name, fen, depth in POSITIONS:
    nodes, ours = speed(rookery, fen, depth)
    their_nodes, theirs = speed(stockfish, fen, depth)
    if nodes != their_nodes:
        sys.exit(f"{name}: {nodes} nodes, but Stockfish counts {their_nodes}")
    print(f"{name:12}{ours:6.0f} M/s   Stockfish {theirs:4.0f} M/s   {ours / theirs:.2f} times")
