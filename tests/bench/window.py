#!/usr/bin/env python3
"""The window beside GNOME Chess under one Xvfb: time to appear, memory in a game, CPU at rest."""
import contextlib
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, peer, private_environment

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 11
REPLY_SECONDS = 4  # GNOME Chess lets its engine wait two seconds before a move
IDLE_SECONDS = 5
PATIENCE = 60


def xdotool(env, *args):
    return subprocess.run([peer("xdotool"), *map(str, args)], capture_output=True, text=True,
                          env=env, timeout=PATIENCE).stdout


@contextlib.contextmanager
def running(command, **options):
    """A program that is ended together with its children."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                          start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def mapped_window(env, process):
    deadline = time.monotonic() + PATIENCE
    while not (found := xdotool(env, "search", "--onlyvisible", "--pid", process.pid).split()):
        if process.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"{process.args[0]} showed no window.")
        time.sleep(0.005)
    return found[0]


def family(pid):
    children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(member for child in children.split() for member in family(child))]


def resident_megabytes(pid):
    return sum(int(Path(f"/proc/{member}/status").read_text().split("VmRSS:")[1].split()[0])
               for member in family(pid)) / 1024


def cpu_seconds(pid):
    ticks = (Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()[11:13]
             for member in family(pid))
    return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")


def milliseconds_to_window(env, command):
    start = time.perf_counter()
    with running(command, env=env) as process:
        mapped_window(env, process)
        return 1000 * (time.perf_counter() - start)


def in_a_game(env, command, *squares):
    """The megabytes after 1. e4 and its answer, and then the percent of a core used at rest."""
    with running(command, env=env) as process:
        window = mapped_window(env, process)
        time.sleep(2)
        size = dict(line.split("=") for line in
                    xdotool(env, "getwindowgeometry", "--shell", window).split())
        for across, down in squares:
            xdotool(env, "mousemove", "--window", window, int(across * int(size["WIDTH"])),
                    int(down * int(size["HEIGHT"])), "click", 1)
        time.sleep(REPLY_SECONDS)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        busy = 100 * (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        return resident_megabytes(process.pid), busy


@contextlib.contextmanager
def desktop(home):
    """The environment for a program on an X server of its own."""
    server = [peer("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
    with running(server) as display:
        env = private_environment(home)
        env.update(DISPLAY=":" + display.stdout.readline().strip(), GDK_BACKEND="x11",
                   PATH=env["PATH"] + ":/usr/games", DBUS_SESSION_BUS_ADDRESS="disabled:",
                   GTK_A11Y="none", GSETTINGS_BACKEND="memory")
        yield env


def main():
    # Both play the computer as White. Each has the places of e2 and e4, as parts of its window.
    contenders = {
        "Rookery": ([PROGRAM, "--frontend", "gtk", "--new", "--difficulty", "hard"],
                    (0.35, 0.78), (0.35, 0.58)),
        "GNOME Chess": ([peer("gnome-chess")], (0.535, 0.715), (0.535, 0.54)),
    }
    with tempfile.TemporaryDirectory() as home, desktop(home) as env:
        print(f"{'':12} {'window':>9} {'resident':>10} {'idle CPU':>9}")
        for name, (command, *squares) in contenders.items():
            milliseconds_to_window(env, command)  # fills the caches of fonts and shaders
            wait = statistics.median(milliseconds_to_window(env, command) for _ in range(RUNS))
            megabytes, busy = in_a_game(env, command, *squares)
            print(f"{name:12} {wait:6.0f} ms {megabytes:7.1f} MB {busy:7.1f} %")


if __name__ == "__main__":
    main()
