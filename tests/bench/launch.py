#!/usr/bin/env python3
"""The time from launch to the board on a terminal, and the memory of a game against hard."""
import os
import pty
import select
import statistics
import subprocess
import tempfile
import time

from measure import PROGRAM, private_environment

RUNS = 21


def read_until(terminal, text):
    seen = b""
    while text.encode() not in seen:
        if not select.select([terminal], [], [], 10)[0]:
            raise TimeoutError(text)
        seen += os.read(terminal, 65536)


def launch(home, level="normal", then=None):
    """The milliseconds to the board, and the most kilobytes resident."""
    # Naming a level spares the first launch's question, which would cover the status.
    command = [PROGRAM, "--difficulty", level, "--seed", "1"]
    terminal, other_end = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=other_end, stdout=other_end,
                          env=private_environment(home) | {"TERM": "xterm-256color"}) as process:
        try:
            read_until(terminal, "Your move")
            elapsed = 1000 * (time.perf_counter() - start)
            if then:
                then(terminal)
            with open(f"/proc/{process.pid}/status") as status:
                return elapsed, int(status.read().split("VmHWM:")[1].split()[0])
        finally:
            process.kill()
            os.close(terminal)
            os.close(other_end)


def play_some_moves(terminal):
    for move in (b"g3\r", b"Bg2\r", b"Nf3\r", b"O-O\r", b"d3\r"):
        os.write(terminal, move)
        read_until(terminal, "thinking")
        read_until(terminal, "Your move")


with tempfile.TemporaryDirectory() as folder:
    print(f"first launch  {launch(folder)[0]:5.1f} ms")
    print(f"later ones    {statistics.median(launch(folder)[0] for _ in range(RUNS)):5.1f} ms")
    resident = launch(folder, "hard", then=play_some_moves)[1]
    print(f"against hard  {resident / 1024:5.1f} MB")
