#!/usr/bin/env python3
"""peer_match.py PEER GAMES OPENINGS [OPTION...]: a match at 50 ms a move, with one thread each.

PEER is the name of a chess engine. The options are those of `rookery match`, such as --jobs,
--adjudicate and --output.
"""
import subprocess
import sys
import tempfile

from engines import engine_command
from measure import PROGRAM, private_environment


def player(name):
    return "uci:" + " ".join(f'"{word}"' for word in engine_command(name)) + f",name={name}"


if len(sys.argv) < 4:
    sys.exit(__doc__)
peer, games, openings, *options = sys.argv[1:]
with tempfile.TemporaryDirectory() as home:
    sys.exit(subprocess.call(
        [PROGRAM, "match", player("rookery"), player(peer) + ",UCI_Variant=", "--time", "0.05",
         "--games", games, "--openings", openings, *options], env=private_environment(home)))
