#!/usr/bin/env python3
"""Stepping through a tree of 10,000 nodes in the terminal: from a key to the end of its frame."""
import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from http_server import connect, serving
from measure import PROGRAM, private_environment
from tree import grow

NODES, STEPS = 10_000, 100
QUIET = 0.03  # seconds without output that end a frame
ANALYSE, ENGINE, HOME, UP, DOWN, RIGHT, LEFT = "\x01", "\x05", *(f"\x1bO{c}" for c in "HABCD")


def frame_after(terminal, key, patience=5):
    start = end = time.perf_counter()
    os.write(terminal, key.encode())
    while select.select([terminal], [], [], patience if end == start else QUIET)[0]:
        os.read(terminal, 1 << 16)
        end = time.perf_counter()
    assert end > start, f"{key!r} drew nothing"
    return (end - start) * 1000


def measure(home, columns, rows):
    terminal, other_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    env = private_environment(home) | {"TERM": "xterm-256color"}
    with subprocess.Popen([PROGRAM, "--pgn", home / "tree.pgn"], env=env, stdin=other_end,
                          stdout=other_end) as program:
        for key in "", ANALYSE + ENGINE, HOME:
            frame_after(terminal, key)
            time.sleep(0.5)
        for name, keys in ("a move", [RIGHT] * 25 + [LEFT] * 25), ("a fork", [DOWN, DOWN, UP]):
            times = sorted(frame_after(terminal, keys[i % len(keys)]) for i in range(STEPS))
            print(f"{columns}x{rows}, {name}: median {statistics.median(times):.1f} ms, "
                  f"95th percentile {times[STEPS * 95 // 100]:.1f} ms")
        program.kill()


def main():
    with serving() as (_, port), connect(port) as connection:
        pgn = grow(connection, NODES, random.Random(1))
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "tree.pgn").write_text(pgn)
        for size in (80, 24), (160, 50):
            measure(home, *size)


if __name__ == "__main__":
    main()
