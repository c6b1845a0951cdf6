#!/usr/bin/env python3
"""tree.py [NODES]: what a step, a jump and an edit cost in a large tree, in line mode and HTTP."""
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from http_server import connect, post, serving
from measure import PROGRAM, private_environment

GAME_PLIES, VARIATION_PLIES, STEPS, MOVES = 120, 12, 200, 20


def get(connection, path):
    connection.request("GET", path)
    return connection.getresponse().read()


def grow(connection, nodes, dice):
    """The PGN of a random game with random variations, which the server itself plays out."""
    def play_out(moves, plies):
        for _ in range(plies):
            legal = json.loads(post(connection, "/v1/position", moves=moves))["legal"]
            if not legal:
                break
            moves = [*moves, dice.choice(legal)["san"]]
        return moves

    def write(tree):
        text = ""
        while tree:
            (move, tree), *others = tree.items()
            text += f" {move}" + " {Worth a look.}" * (dice.random() < 0.1)
            text += "".join(f" ({write({other: rest})})" for other, rest in others)
        return text

    root, lines = {}, []
    while nodes > 0:
        stem = dice.choice(lines) if lines else []
        stem = stem[:dice.randrange(len(stem))] if stem else []
        lines.append(play_out(stem, VARIATION_PLIES if lines else GAME_PLIES))
        tree = root
        for move in lines[-1]:
            nodes -= move not in tree
            tree = tree.setdefault(move, {})
    return write(root) + " 1-0\n"


def report(what, calls):
    times = []
    for call in calls:
        start = time.perf_counter()
        call()
        times.append(1e3 * (time.perf_counter() - start))
    print(f"{what:34} median {statistics.median(times):6.2f} ms, worst {max(times):6.2f} ms")


def by_http(connection, pgn, dice):
    game = "/v1/games/" + json.loads(post(connection, "/v1/games", pgn=pgn))["id"]

    def act(action, **more):
        return post(connection, game + "/actions?view=true", action=action, **more)

    act("analyse")
    nodes = json.loads(get(connection, game + "/tree"))
    print(f"{len(nodes)} nodes")
    last = len(json.loads(get(connection, game + "?view=true"))["view"]["moves"])
    report("HTTP: a step", (lambda ply=ply: get(connection, f"{game}?view=true&ply={ply % last}")
                            for ply in range(STEPS)))
    report("HTTP: a jump to any node", (lambda node=node: act("node", subject=str(node["node"]))
                                        for node in dice.sample(nodes, STEPS)))
    report("HTTP: a stored edit", [lambda: act("shape", subject="Ge2e4")] * MOVES)
    report("HTTP: the whole tree", [lambda: get(connection, game + "/tree")] * MOVES)
    return len(nodes)


def in_line_mode(home, pgn, count, dice):
    path = Path(home) / "tree.pgn"
    path.write_text(pgn)
    with subprocess.Popen([PROGRAM, "--json", "--pgn", path], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, env=private_environment(home)) as process:
        def say(line):
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
            if answer.startswith(b'{"code"'):
                sys.exit(answer.decode())

        process.stdout.readline()
        say("analyse")
        report("line mode: a step", [lambda: say("back")] * GAME_PLIES)
        report("line mode: a jump to any node", (lambda node=node: say(f"node {node}")
                                                 for node in dice.sample(range(count), STEPS)))
        report("line mode: a stored edit", [lambda: say("shape Ge2e4")] * MOVES)
        process.stdin.close()


def main():
    dice = random.Random(1)
    with serving() as (_, port), connect(port) as connection:
        pgn = grow(connection, int(sys.argv[1]) if sys.argv[1:] else 10_000, dice)
        count = by_http(connection, pgn, dice)
    with tempfile.TemporaryDirectory() as home:
        in_line_mode(home, pgn, count, dice)


if __name__ == "__main__":
    main()
