#!/usr/bin/env python3
"""features.py [GAMES [FILE.pgn]]: times the ordinary features, and prints the slowest first.

The store has GAMES reviewed games (10,000), as many results in each rating, and a class of 40.
FILE's first game is the one that is opened. Each figure is the median of three runs, in
milliseconds of processor time, and by the clock, which adds the disk and other programs.
"""
import json
import os
import pty
import random
import re
import resource
import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from http_server import connect, running
from measure import PROGRAM, private_environment
from pgn import random_game

RUNS, PUPILS = 3, 40
FINDING = "{[%review 2.0.0|en|mistake 25 -110 380 120 |||" + "It drops a piece. " * 3 + "|||]}"
COMMANDS = ["show", "show --variant janggi", "show --svg", "show --pgn game.pgn", "games", "stats",
            "games --search nobody", "games --result lost", "progress", "profiles", "config",
            "learn --list", "puzzles --list", "personalities", "plugins", "complete -- games --",
            "best --difficulty easy", "threat e4 e5 Qh5", "--plain", "learn", "puzzles"]
WORDS = ["board", "pgn", "games", "games nobody", "record", "progress", "profiles",
         "lessons", "puzzles", "explorer", "first", "next", "last", "explorer", "analyse", "tree",
         "comment Look", "game", "train", "game", "learn castle-early", "c4e2", "game",
         "new difficulty=easy", "e4"]
KEYS = {"a step": "\x1bOD", "the analysis": "\x01", "the engine's switch": "\x05"}
ACTIONS = [("add-pupils", {"names": "\n".join(f"Pupil {n} of RUN" for n in range(PUPILS))}),
           ("assign", {"task": "fork"}), ("unassign", {}), ("pair", {}), ("pair", {}),
           ("attendance", {"absent": "true"}), ("attendance", {"absent": "false"}),
           ("start-over", {}),
           ("make-lesson", {"title": "RUN", "solution": "best", "try": "false"})]

times = defaultdict(list)


def timed(name, process, work, *arguments):
    """Without a process, the processor time is that of the children which `work` waits for."""
    def now():
        if process:  # as clock_getcpuclockid() makes it
            return time.clock_gettime(~process.pid << 3 | 2), time.perf_counter()
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()

    before, answer = now(), work(*arguments)
    times[name].append([1000 * (end - start) for start, end in zip(before, now(), strict=True)])
    return answer


def run(*arguments):
    return subprocess.run([PROGRAM, *arguments], input=b"", capture_output=True, check=True).stdout


def fill_store(size):
    def reviewed(game):
        tags, moves = game.split("\n\n", 1)
        moves = re.sub(r"\{[^}]*\}", "", moves)
        moves = re.sub(r"(?<!\S)[a-hKQRBNO]\S+", lambda move: f"{move[0]} {FINDING}", moves)
        return f"{tags}\n\n{moves}".replace("*", "1-0")

    chance = random.Random(1)
    games = [random_game(chance, os.environ) for _ in range(20)]
    Path("game.pgn").write_text(games[0])
    games = [reviewed(game) for game in games]
    values = {f"rating/chess/{kind}/{chance.getrandbits(50):x}":
              f"{1_700_000_000 + 9000 * number} {chance.randrange(2)} 1500 60 1000"
              for number in range(size) for kind in ("games", "puzzles")} | {"me/one": "yes"}
    lines = [{"kind": "value", "profile": "default", "name": name, "value": value}
             for name, value in sorted(values.items(), reverse=True)] + [{"kind": "end"}]
    with open("backup.pgn", "w") as out:
        out.writelines(f"%Rookery {json.dumps(line)}\n" for line in lines)
        out.writelines(chance.choice(games).replace('"1"', f'"{number}"') for number in range(size))
    timed("command: games --import, of all that", None, run, "games", "--import", "backup.pgn")


def commands():
    known = json.loads(run("--json", "personalities"))
    scripts = [f"best e4 e5 Ke2 --difficulty normal --personality {each['name']}"
               for each in known if "chess" in each["variants"]]
    for line in COMMANDS + scripts:
        timed(f"{'Lua' if line in scripts else 'command'}: {line}", None, run, *line.split())


def line_mode():
    def say(line):
        print(line, file=board.stdin, flush=True)
        assert "code" not in json.loads(answer := board.stdout.readline()), answer

    with running([PROGRAM, "--json", "--pgn", "game.pgn", "--set", "analysis.lines=0"], text=True,
                 stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as board:
        board.stdout.readline()
        for line in WORDS:
            timed(f"line mode: {line}", board, say, line)


def terminal():
    def frame(keys):
        os.write(screen, keys.encode())
        assert select.select([screen], [], [], 10)[0], f"{keys!r} drew nothing"

    screen, other_end = pty.openpty()
    with running([PROGRAM, "--pgn", "game.pgn", "--set", "analysis.lines=0"], stdin=other_end,
                 stdout=other_end, stderr=other_end) as board:
        for name, keys in ({"the launch": ""} | KEYS).items():
            timed(f"terminal: {name}", board, frame, keys)
            while select.select([screen], [], [], 0.2)[0]:
                os.read(screen, 1 << 16)


def http(number):
    def request(method, path, body):
        connection.request(method, path, body and json.dumps(body).replace("RUN", f"run {number}"))
        answer = (response := connection.getresponse()).read()
        assert response.status < 300, (path, body, answer)
        return answer

    def ask(method, path, body=None):
        name = f"HTTP: {path.replace(game, '…')} {(body or {}).get('action', '')}"
        return timed(name, server, request, method, path, body)

    with (running([PROGRAM, "--frontend", "http", "--set", "http.port=0"], stdout=subprocess.PIPE,
                  stderr=subprocess.DEVNULL) as server,
          connect(int(server.stdout.readline().rsplit(b":", 1)[1])) as connection):
        game = "none yet"
        made = ask("POST", "/v1/games?view=true",
                   {"pgn": Path("game.pgn").read_text("latin-1"), "profile": "default"})
        game = "/v1/games/" + json.loads(made)["id"]
        for action, values in ACTIONS[bool(number):]:
            ask("POST", game + "/actions", {"action": action, "values": values, "ply": 30})
        ask("POST", game + "/links/cards")
        ways = {"form": "POST /forms/", "list": "GET /lists/", "file": "GET /files/"}
        for each in json.loads(made)["view"]["menu"]:
            if each["enabled"] and each["kind"] in ways:
                method, path = ways[each["kind"]].split()
                ask(method, game + path + each["name"])
        for path in "board", "games", "lessons", "stats":
            ask("GET", f"/v1/{path}?profile=default")
        ask("GET", "/v1/class")


def main(size="10000", game=None):
    opened = game and Path(game).read_bytes()
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        environment = private_environment(home) | {"TERM": "xterm-256color"}
        os.environ.clear()
        os.environ.update(environment)
        fill_store(int(size))
        if opened:
            Path("game.pgn").write_bytes(opened)
        for number in range(RUNS):
            http(number)
            for interface in commands, line_mode, terminal:
                interface()
    medians = {name: [*map(statistics.median, zip(*runs, strict=True))]
               for name, runs in times.items()}
    print("processor   clock")
    for name, (processor, clock) in sorted(medians.items(), key=lambda row: -row[1][0]):
        print(f"{processor:9.1f} {clock:7.1f}  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
