#!/usr/bin/env python3
"""puzzle_ratings.py FILE.csv: how well the estimate of `rookery mine` ranks lichess's puzzles."""
import bisect
import json
import statistics
import subprocess
import sys
import tempfile

from measure import PROGRAM, private_environment


def ranks(values):
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect.bisect_left(ordered, value) + bisect.bisect_right(ordered, value)) / 2
            for value in values]


if len(sys.argv) != 2:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as home:
    rated = json.loads(subprocess.check_output([PROGRAM, "mine", "--json", "--rate", sys.argv[1]],
                                               env=private_environment(home)))
theirs, ours = ([puzzle[name] for puzzle in rated] for name in ("rating", "estimate"))
errors = [estimate - rating for estimate, rating in zip(ours, theirs)]
print(f"puzzles           {len(rated)}")
print(f"rank correlation  {statistics.correlation(ranks(theirs), ranks(ours)):.2f}")
print(f"mean difference   {statistics.mean(errors):+.0f}")
print(f"median error      {statistics.median(map(abs, errors)):.0f}")
