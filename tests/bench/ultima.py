#!/usr/bin/env python3
"""ultima.py BASELINE.c: Ultima's perft beside that of a textbook generator, built with -O2."""
import re
import subprocess
import sys
import tempfile

from measure import PROGRAM, median_seconds

POSITIONS = [
    ("start", "clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1", 5),
    ("middlegame", "c1xwk1li/pp3ppp/2l1x3/3pp3/2P2P2/1L2X3/PP2P1PP/I1XKW1LC w - - 0 12", 5),
]

if len(sys.argv) != 2:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as folder:
    baseline = f"{folder}/baseline"
    subprocess.run(["cc", "-O2", "-o", baseline, sys.argv[1]], check=True)
    for name, fen, depth in POSITIONS:
        ours, printed = median_seconds(
            [PROGRAM, "perft", str(depth), "--variant", "ultima", "--fen", fen], runs=3)
        theirs, their_printed = median_seconds([baseline, "perft", fen, str(depth)], runs=1)
        nodes = int(printed)
        if str(nodes) not in re.findall(r"\d+", their_printed):
            sys.exit(f"{name}: {nodes} nodes, but the baseline says {their_printed}")
        print(f"{name:12}{nodes / ours / 1e6:6.0f} M/s   baseline {nodes / theirs / 1e6:4.0f} M/s"
              f"   {theirs / ours:.1f} times")
