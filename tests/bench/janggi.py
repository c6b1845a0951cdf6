#!/usr/bin/env python3
"""Janggi's perft and search beside Fairy-Stockfish's, in nodes for each second of CPU time."""
import os
import re
import subprocess
import sys

from measure import PROGRAM, peer

POSITIONS = [
    ("start", "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1"),
    ("middlegame", "r2aka1r1/9/2ncc1n2/1pp1bpp2/9/2P6/1P2BPP2/2NCC1N2/4A4/R2AK2R1 w - - 0 14"),
]
PERFT_DEPTH = 5
SEARCH_NODES = 1_000_000


def cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def run(command, fen, order, last):
    """What an engine says up to the line that starts with `last`, and the CPU time that it took."""
    start = cpu_seconds()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as uci:
        print("setoption name UCI_Variant value janggi", f"position fen {fen}", order,
              sep="\n", file=uci.stdin, flush=True)
        said = ""
        for line in uci.stdout:
            said += line
            if line.startswith(last):
                break
        uci.communicate("quit\n")
    return said, cpu_seconds() - start


def work(command, fen, order, last):
    """Nodes and seconds, without the time that the engine takes to start."""
    said, seconds = run(command, fen, order, last)
    nodes = re.findall(r"(?:Nodes searched:| nodes) (\d+)", said)[-1]
    return int(nodes), seconds - run(command, fen, "isready", "readyok")[1]


def our_perft(fen):
    start = cpu_seconds()
    printed = subprocess.check_output(
        [PROGRAM, "perft", str(PERFT_DEPTH), "--variant", "janggi", "--fen", fen])
    return int(printed), cpu_seconds() - start


def report(title, ours, theirs):
    our_rate, their_rate = (nodes / seconds / 1e6 for nodes, seconds in (ours, theirs))
    print(f"{title:20}{our_rate:7.2f} M/s   Fairy-Stockfish {their_rate:6.2f} M/s"
          f"   {our_rate / their_rate:.1f} times")


fairy = [peer("fairy-stockfish")]
for name, fen in POSITIONS:
    counts = our_perft(fen), work(fairy, fen, f"go perft {PERFT_DEPTH}", "Nodes searched")
    if counts[0][0] != counts[1][0]:
        sys.exit(f"{name}: {counts[0][0]} nodes, but Fairy-Stockfish says {counts[1][0]}")
    report(f"{name}, perft", *counts)
    report(f"{name}, search", *(work(engine, fen, f"go nodes {SEARCH_NODES}", "bestmove")
                                for engine in ([PROGRAM, "--frontend", "uci"], fairy)))
