"""What the benchmarks share."""
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("ROOKERY", str(ROOT / "build/rookery"))


def peer(name):
    """The path of a program to compare with."""
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    if not found:
        sys.exit(f"This benchmark needs {name}.")
    return found


def median_seconds(command, runs=5, **options):
    """The median wall time of a whole command, and what it printed."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True, check=True, **options)
        times.append(time.perf_counter() - start)
    return statistics.median(times), done.stdout


def private_environment(home):
    """An environment in which the program touches none of the user's files."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "LANG": "C.UTF-8"}
