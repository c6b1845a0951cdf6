#!/usr/bin/env python3
"""nodes.py PREFIX RACE.c OTHER_PREFIX OTHER_RACE.c: nodes in a second of CPU time, in two releases.

Each is given as an installation with its kit, and the source of its pawn race."""
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

SEARCHES = [("race", "generic"), ("chess", "generic"), ("chess", "chess"), ("ultima", "ultima")]
NODES, ROUNDS = 1_000_000, 5


def prepare(prefix, race, folder):
    """Returns the program that counts, and the plugins to give it."""
    folder.mkdir()
    compiler = ["cc", "-O3", f"-I{prefix}/include"]
    subprocess.run([*compiler, Path(__file__).with_suffix(".c"), "-o", folder / "nodes"],
                   check=True)
    subprocess.run([*compiler, "-shared", "-fPIC", "-fvisibility=hidden", race,
                    f"{prefix}/lib/librookery_support.a", "-o", folder / "race.so"], check=True)
    bundled = [f"{prefix}/lib/rookery/{name}.so" for name in ("chess", "ultima", "search")]
    return folder / "nodes", [folder / "race.so", *bundled]


def speed(release, rules, search):
    program, plugins = release
    return float(subprocess.check_output([program, str(NODES), rules, search, *plugins])) / 1e6


if len(sys.argv) != 5:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as scratch:
    releases = [prepare(*sys.argv[i:i + 2], Path(scratch, str(i))) for i in (1, 3)]
    for names in SEARCHES:
        # They take turns, so that a change in the load falls on both.
        rounds = [[speed(release, *names) for release in releases] for _ in range(ROUNDS)]
        first, second = map(median, zip(*rounds, strict=True))
        print(f"{names[0]:7}{names[1]:8}{first:5.2f} M/s {second:5.2f} M/s "
              f"{second / first:5.2f} times")
