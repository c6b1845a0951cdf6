#!/usr/bin/env python3
"""Ultima's perft, from two positions."""
from measure import PROGRAM, median_seconds

POSITIONS = [
    ("start", "clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1", 5),
    ("middlegame", "c1xwk1li/pp3ppp/2l1x3/3pp3/2P2P2/1L2X3/PP2P1PP/I1XKW1LC w - - 0 12", 5),
]

for name, fen, depth in POSITIONS:
    seconds, nodes = median_seconds(
        [PROGRAM, "perft", str(depth), "--variant", "ultima", "--fen", fen], runs=3)
    print(f"{name:12}{int(nodes) / seconds / 1e6:6.0f} M/s")
