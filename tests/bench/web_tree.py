#!/usr/bin/env python3
"""web_tree.py [NODES]: what a step, a jump and an edit cost in a large tree, in Chromium."""
import json
import random
import subprocess
import sys

from http_server import connect, post, serving
from measure import ROOT, peer
from tree import grow


def main():
    with serving() as (_, port), connect(port) as connection:
        pgn = grow(connection, int(sys.argv[1]) if sys.argv[1:] else 10_000, random.Random(1))
        game = json.loads(post(connection, "/v1/games", pgn=pgn))["id"]
        subprocess.run([peer("node"), ROOT / "tests/browser/time-tree.js",
                        f"http://127.0.0.1:{port}/#{game}"], check=True)


if __name__ == "__main__":
    main()
