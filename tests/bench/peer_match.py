#!/usr/bin/env python3
"""peer_match.py PEER GAMES OPENINGS [OPTION...]: a match at 50 ms a move, with one thread each.

PEER is the name of a chess engine, or the C source of an Ultima engine. The options are those of
`rookery match`, such as --jobs, --adjudicate and --output.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from engines import engine_command
from measure import PROGRAM, private_environment


def player(name, command):
    return "uci:" + " ".join(f'"{word}"' for word in command) + f",name={name}"


if len(sys.argv) < 4:
    sys.exit(__doc__)
name, games, openings, *options = sys.argv[1:]
with tempfile.TemporaryDirectory() as home:
    if name.endswith(".c"):
        variant, command = "ultima", [f"{home}/peer"]
        subprocess.run(["cc", "-O2", "-o", command[0], name], check=True)
    else:
        variant, command = "chess", engine_command(name)
    sys.exit(subprocess.call(
        [PROGRAM, "match", player("rookery", engine_command("rookery")),
         player(Path(name).stem, command) + ",UCI_Variant=", "--variant", variant, "--time", "0.05",
         "--games", games, "--openings", openings, *options], env=private_environment(home)))
