#!/usr/bin/env python3
"""What a stored move costs after 50 plies and after 5,000, answered in words or as a state."""
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, private_environment

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
MOVES = [f"{file}{rank}" for ranks in ("36", "45") for file in "abcdefgh" for rank in ranks]
RUNS = 7


def time_moves(home, plies, as_json):
    """The microseconds from each move to the end of its answer."""
    pgn = Path(home) / "long.pgn"
    pgn.write_text(SHUFFLE * (plies // 4) + "*\n")
    command = [PROGRAM, "--pgn", pgn, "--json" if as_json else "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 20,
                          stderr=subprocess.DEVNULL, env=private_environment(home)) as process:
        def await_answer():
            while not (as_json | process.stdout.readline().endswith(b"to move.\n")):
                pass
        await_answer()
        for move in MOVES:
            start = time.perf_counter()
            process.stdin.write(move.encode() + b"\n")
            process.stdin.flush()
            await_answer()
            yield 1e6 * (time.perf_counter() - start)
        process.stdin.close()


def main():
    for as_json in (False, True):
        for plies in (50, 5000):
            times = []
            for _ in range(RUNS):
                with tempfile.TemporaryDirectory() as home:
                    times += time_moves(home, plies, as_json)
            form = "a state" if as_json else "words"
            print(f"{form:8} after {plies:4} plies: {statistics.median(times):6.0f} µs")


if __name__ == "__main__":
    main()
