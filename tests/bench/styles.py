#!/usr/bin/env python3
"""styles.py [NAME...]: the tables of docs/opponents.md, or only the rows for those scripts."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import PROGRAM, private_environment

STYLE_GAMES = 60
LEVEL_GAMES = 100
RANDOM = f"easy:{Path(__file__).resolve().with_name('random_mover.lua')}"
FIGURES = ["checks", "captures", "trades", "advanced", "frozen", "early_lead"]
STYLES = [(name, "chess") for name in
          ("balanced", "attacker", "defender", "grabber", "gambiteer", "trader", "classic")]
STYLES += [("balanced", "ultima"), ("freezer", "ultima")]
STYLES += [(name, "janggi") for name in ("balanced", "attacker", "defender", "grabber", "trader")]
LEVELS = [("beginner", other, variant)
          for other in ("easy", RANDOM) for variant in ("chess", "ultima")]
LEVELS += [("easy", "beginner", "chess"), ("easy:adaptive", "beginner", "chess")]


def match(first, second, variant, games):
    with tempfile.TemporaryDirectory() as home:
        return json.loads(subprocess.check_output(
            [PROGRAM, "match", first, second, "--variant", variant, "--games", str(games),
             "--seed", "1", "--json"], env=private_environment(home)))


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def wanted(player):
    return len(sys.argv) == 1 or player.split(":")[-1] in sys.argv[1:]


heading("Personality", "Game", "Score", "Moves",
        "Checks", "Captures", "Trades", "Advanced", "Frozen", "Early lead")
for name, variant in STYLES:
    if wanted(name):
        result = match(f"easy:{name}", "easy", variant, STYLE_GAMES)
        row(f"`{name}`", variant, f"{result['score']:.0%}", f"{result['length']:.0f}",
            *(f"{result['players'][0][figure]:z.1f}" for figure in FIGURES))

heading("Player", "Against", "Game", "Won", "Drawn", "Lost", "Moves", "Gap")
for first, second, variant in LEVELS:
    if wanted(first):
        result = match(first, second, variant, LEVEL_GAMES)
        row(f"`{first}`", "random moves" if second == RANDOM else f"`{second}`", variant,
            *(str(result[key]) for key in ("wins", "draws", "losses")),
            f"{result['length']:.0f}", f"{result['gap']:.1f}")
