#!/usr/bin/env python3
"""window_tree.py [NODES]: what a step, a jump and an edit cost the window in a large tree. Each is
the processor time of its main thread, with the drawing, which is done in software."""
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from http_server import connect, serving
from measure import PROGRAM, peer
from tree import GAME_PLIES, grow
from window import desktop, mapped_window, running, xdotool

REST_SECONDS = 0.05


def busy_milliseconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def settle(pid, seconds=REST_SECONDS):
    """Waits until the thread has rested for so long, and gives its time so far."""
    while True:
        before = busy_milliseconds(pid)
        time.sleep(seconds)
        state = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
        if busy_milliseconds(pid) == before and state == "S":
            return before


def report(what, env, pid, keys):
    def position():
        xdotool(env, "key", "ctrl+c")
        settle(pid, 1)
        return subprocess.check_output([peer("xclip"), "-selection", "clipboard", "-out"], env=env)

    first, start = position(), settle(pid, 6)  # until the message about the copy has gone
    for key in keys:
        xdotool(env, "key", key)
        spent = settle(pid) - start
    if position() == first:
        sys.exit(f"The keys for {what} did nothing.")
    print(f"{what:36} {spent / len(keys):6.1f} ms")


def main():
    with serving() as (_, port), connect(port) as connection:
        pgn = grow(connection, int(sys.argv[1]) if sys.argv[1:] else 10_000, random.Random(1))
    with tempfile.TemporaryDirectory() as home, desktop(home) as env:
        files = {"tree.pgn": pgn, ".config/rookery/rookery.ini": "[analysis]\nlines = 0\n",
                 ".config/gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=0\n"}
        for name, text in files.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).write_text(text)
        env["GSK_RENDERER"] = "cairo"
        with running([PROGRAM, "--frontend", "gtk", "--pgn", f"{home}/tree.pgn"], env=env) as shown:
            xdotool(env, "windowfocus", "--sync", mapped_window(env, shown))
            xdotool(env, "key", "ctrl+shift+a")
            report("a step", env, shown.pid, ["Left"] * (GAME_PLIES // 2))
            report("a step to the next variation", env, shown.pid, ["Down"] * 40)
            report("a jump to either end", env, shown.pid, ["End", "Home"] * 10)
            xdotool(env, "key", "Down", "Down", "Right")
            report("a deletion or its undoing", env, shown.pid,
                   ["ctrl+Delete", "ctrl+z"] * 5 + ["ctrl+Delete"])


if __name__ == "__main__":
    main()
