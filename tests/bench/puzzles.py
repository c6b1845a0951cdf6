#!/usr/bin/env python3
"""puzzles.py FILE.csv [--list]: how many moves and themes of lichess's puzzles a hint gives.

A theme counts only if the hint's own words name it. One that lichess does not give is counted as
extra: it may be false, or true of a line that goes on where the puzzle stops. --list prints those.
"""
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter

from measure import PROGRAM, private_environment

WORDS = {"fork": "forks", "pin": r"\bpin(s|ned)", "skewer": "skewer",
         "discoveredAttack": "discovered attack", "doubleCheck": "double check",
         "deflection": "deflects", "attraction": "decoy", "trappedPiece": "trapped",
         "capturingDefender": "removes the defender", "promotion": "promote"}


def hint_for(puzzle, home):
    """The first move of a puzzle is the opponent's."""
    command = [PROGRAM, "hint", "--json", "--fen", puzzle["FEN"], puzzle["Moves"].split()[0]]
    return json.loads(subprocess.check_output(command, env=private_environment(home)))


if not sys.argv[1:]:
    sys.exit(__doc__)
with open(sys.argv[1], newline="", encoding="utf-8") as file:
    puzzles = list(csv.DictReader(file))
found, given, named, extra = 0, Counter(), Counter(), Counter()
with tempfile.TemporaryDirectory() as home:
    for puzzle in puzzles:
        hint = hint_for(puzzle, home)
        found += hint["uci"] == puzzle["Moves"].split()[1] or hint["san"].endswith("#")
        theirs = WORDS.keys() & puzzle["Themes"].split()
        ours = {theme for theme, words in WORDS.items() if re.search(words, hint["why"])}
        given.update(theirs)
        named.update(ours & theirs)
        extra.update(ours - theirs)
        if ours - theirs and "--list" in sys.argv:
            print(puzzle["PuzzleId"], *sorted(ours - theirs), "|", hint["why"])

for theme in WORDS:
    print(f"{theme:20}{named[theme]:4} of {given[theme]:<4}{extra[theme]:4} extra")
print(f"moves found   {found} of {len(puzzles)}, {found / len(puzzles):.1%}")
print(f"themes named  {named.total()} of {given.total()}, "
      f"{named.total() / max(given.total(), 1):.1%}; {extra.total()} extra")
