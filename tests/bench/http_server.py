#!/usr/bin/env python3
"""http_server.py [SECONDS]: the server under wrk. Each measurement lasts SECONDS, by default 5.

`http_server.py sharing` measures only a reply among long searches.
"""
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Event

from measure import PROGRAM, peer, private_environment

LOOPBACK = "127.0.0.1"
MIDDLEGAME = ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 "
              "Bc2 Re8 Nf1 Bf8 Ng3 g6 a4 c5").split()
FEW_GAMES, MANY_GAMES, STREAMS, PLAYERS = 100, 10_000, 1_000, 8
SEARCHES = len(os.sched_getaffinity(0)) + 4  # so that no worker is ever idle

Load = namedtuple("Load", "rate p99")  # requests a second, and milliseconds


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def connect(port):
    return closing(HTTPConnection(LOOPBACK, port, timeout=60))


def post(connection, path, **body):
    connection.request("POST", path, json.dumps(body).encode())
    response = connection.getresponse()
    content = response.read()
    if response.status >= 300:
        raise RuntimeError(f"{path}: {response.status} {content.decode()}")
    return content


def play_game(connection, moves):
    """The path of a new game in which each of the moves was a request."""
    path = "/v1/games/" + json.loads(post(connection, "/v1/games", opponent="human"))["id"]
    for move in moves:
        post(connection, path + "/moves", move=move)
    return path


def store_games(port, count):
    """The paths of so many more middlegames."""
    with connect(port) as connection:
        return ["/v1/games/" + json.loads(post(connection, "/v1/games",
                                               pgn=" ".join(MIDDLEGAME) + " *"))["id"]
                for _ in range(count)]


def read(port, path, seconds):
    printed = subprocess.run([peer("wrk"), "-t1", "-c64", f"-d{seconds}s", "--latency",
                              f"http://{LOOPBACK}:{port}{path}"],
                             capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in printed or "Socket errors" in printed:
        raise RuntimeError(printed)
    number, unit = re.search(r"99%\s+([\d.]+)(\w+)", printed).groups()
    return Load(float(re.search(r"Requests/sec:\s+([\d.]+)", printed)[1]),
                float(number) * {"us": 0.001, "ms": 1, "s": 1000}[unit])


def moves_a_second(port, seconds):
    """Each move follows from the one before, which wrk cannot arrange. New games are timed too."""
    start = time.perf_counter()

    def play(_):
        moves = 0
        with connect(port) as connection:
            while time.perf_counter() < start + seconds:
                play_game(connection, MIDDLEGAME)
                moves += len(MIDDLEGAME)
        return moves

    with ThreadPoolExecutor(PLAYERS) as pool:
        return sum(pool.map(play, range(PLAYERS))) / (time.perf_counter() - start)


def read_while_searching(port, path, seconds):
    done = Event()

    def search():
        with connect(port) as connection:
            while not done.is_set():
                post(connection, "/v1/analysis", moves=MIDDLEGAME, time=0.5)

    with ThreadPoolExecutor(SEARCHES) as pool:
        searches = [pool.submit(search) for _ in range(SEARCHES)]
        try:
            load = read(port, path, seconds)
        finally:
            done.set()
    for each in searches:
        each.result()
    return load


def easy_reply_seconds(port):
    """The slowest of a few, each in a new game."""
    times = []
    with connect(port) as connection:
        for move in "e4", "d4", "c4", "Nf3", "g3":
            game = json.loads(post(connection, "/v1/games", difficulty="easy"))["id"]
            start = time.perf_counter()
            post(connection, f"/v1/games/{game}/moves?wait=true", move=move)
            times.append(time.perf_counter() - start)
    return max(times)


def measure_sharing():
    for name, count, path, body in [
            ("hard games", 10, "/v1/games", {"white": "hard", "black": "hard"}),
            ("analyses", 2, "/v1/analysis", {"moves": MIDDLEGAME, "time": 10})]:
        with serving() as (_, port), ExitStack() as others:
            for _ in range(count):
                others.enter_context(connect(port)).request("POST", path, json.dumps(body).encode())
            time.sleep(0.5)
            report(f"easy behind {count} {name}", f"{easy_reply_seconds(port):.3f} s at worst",
                   "under 0.3 s")


def open_stream(stack, port, game):
    connection = stack.enter_context(connect(port))
    connection.request("GET", game + "/events")
    response = stack.enter_context(connection.getresponse())
    if not response.readline().startswith(b"data:"):
        raise RuntimeError(f"{game}/events: {response.status}")


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6


@contextmanager
def serving(*options):
    """A server with an empty store, and its port."""
    with (tempfile.TemporaryDirectory() as home, open(f"{home}/log", "wb") as log,
          running([PROGRAM, "--frontend", "http", "--set", "http.port=0", *options],
                  stdout=subprocess.PIPE, stderr=log, env=private_environment(home)) as server):
        yield server, int(server.stdout.readline().rsplit(b":", 1)[1])


def report(name, figure, target=""):
    print(f"{name:32}{figure:44}{target and 'target: '}{target}", flush=True)


def measure_reads(seconds):
    with serving() as (server, port), ExitStack() as streams:
        game = store_games(port, FEW_GAMES)[0]
        few = read(port, game, seconds)
        report("reads", f"{few.rate:,.0f}/s")
        busy = read_while_searching(port, game, seconds)
        report("reads while all workers search", f"99% within {busy.p99:.1f} ms", "under 20 ms")
        for other in store_games(port, MANY_GAMES - FEW_GAMES)[:STREAMS]:
            open_stream(streams, port, other)
        many = read(port, game, seconds)
        report(f"{MANY_GAMES:,} games, {STREAMS:,} streams",
               f"{peak_megabytes(server):.0f} MB at the peak", "under 200 MB")
        report("reads among them",
               f"{many.rate:,.0f}/s, {many.rate / few.rate:.0%} of that with {FEW_GAMES} games",
               "no slower")


def main(seconds="5"):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    measure_reads(int(seconds))
    with serving() as (_, port):
        report("stored moves", f"{moves_a_second(port, int(seconds)):,.0f}/s", "1,000/s")
    measure_sharing()


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit(__doc__)
    if sys.argv[1:] == ["sharing"]:
        measure_sharing()
    else:
        main(*sys.argv[1:])
