#!/usr/bin/env python3
"""servers.py [moves] [reads] [relay] [size]: servers over PostgreSQL, beside pgbench and SQLite.

It starts a PostgreSQL of its own on loopback, which syncs each commit to the disk.
"""
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from http_server import LOOPBACK, MIDDLEGAME, connect, post, read, report, serving, store_games
from measure import ROOT, peer

sys.path.append(str(ROOT / "tests/e2e"))
from postgres import TOOLS, Cluster  # noqa: E402

SECONDS, CLIENTS, FEW_GAMES, MANY_GAMES = 5, (8, 32), 10_000, 1_000_000

# Each thread of wrk has one connection, and so can play one game after another.
PLAYER = """
local moves, game, ply = {%s}, nil, 0
played, threads = 0, {}
function setup(thread) table.insert(threads, thread) end
function request()
    if not game then return wrk.format("POST", "/v1/games", nil, '{"opponent": "human"}') end
    return wrk.format("POST", game .. "/moves", nil, '{"move": "' .. moves[ply + 1] .. '"}')
end
function response(status, headers)
    assert(status < 300, status)
    if game then ply, played = ply + 1, played + 1 else game, ply = headers["Location"], 0 end
    if ply == #moves then game = nil end
end
function done()
    for _, thread in ipairs(threads) do played = played + thread:get("played") end
    print("moves: " .. played)
end
""" % ", ".join(f'"{move}"' for move in MIDDLEGAME)
ONE_UPDATE = "\\set id random(1, 10000)\nUPDATE counters SET count = count + 1 WHERE id = :id;\n"


def over(cluster):
    return serving("--set", "persistence.store=postgres", "--set",
                   f"persistence.url={cluster.url()}")


def run_with_script(command, option, script):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script")
        path.write_text(script)
        return subprocess.run([command[0], option, path, *command[1:]], capture_output=True,
                              text=True,
                              check=True).stdout


def moves(cluster):
    cluster.sql("CREATE TABLE counters AS SELECT id, 0 AS count FROM generate_series(1, 10000) id;"
                "ALTER TABLE counters ADD PRIMARY KEY (id)")
    for clients in CLIENTS:
        printed = run_with_script([TOOLS / "pgbench", "-n", f"-c{clients}", "-j2", f"-T{SECONDS}",
                                   cluster.url()],
                                  "-f", ONE_UPDATE)
        floor = float(re.search(r"tps = ([\d.]+)", printed)[1])
        with over(cluster) as (_, port):
            printed = run_with_script([peer("wrk"), f"-t{clients}", f"-c{clients}", f"-d{SECONDS}s",
                                       f"http://{LOOPBACK}:{port}"], "-s", PLAYER)
        rate = int(re.search(r"moves: (\d+)", printed)[1]) / SECONDS
        report(f"stored moves, {clients} clients",
               f"{rate:,.0f}/s, {rate / floor:.0%} of pgbench's {floor:,.0f}/s",
               "50% or more")


def read_rate(port):
    return read(port, store_games(port, 100)[0], SECONDS).rate


def reads(cluster):
    with serving() as (_, port):
        floor = read_rate(port)
    with ExitStack() as servers:
        for count in "one server", "one of two":
            rate = read_rate(servers.enter_context(over(cluster))[1])
            report(f"reads, {count}",
                   f"{rate:,.0f}/s, {rate / floor:.0%} of SQLite's {floor:,.0f}/s", "80% or more")


def relay(cluster):
    delays = []
    with over(cluster) as (_, first), over(cluster) as (_, second), connect(first) as mover:
        for _ in range(20):
            game = "/v1/games/" + json.loads(post(mover, "/v1/games", opponent="human"))["id"]
            with connect(second) as watcher:
                watcher.request("GET", game + "/events")
                states = (line for line in watcher.getresponse() if line.startswith(b"data:"))
                next(states)
                for move in MIDDLEGAME:
                    start = time.perf_counter()
                    post(mover, game + "/moves", move=move)
                    next(states)
                    delays.append((time.perf_counter() - start) * 1000)
    cuts = statistics.quantiles(delays, n=100)
    report("a move on the other's stream",
           f"median {cuts[49]:.1f} ms, 99% within {cuts[98]:.1f} ms", "under 20 ms")


def copy_games(cluster, first, last):
    """Makes the games of those numbers from the one with the least id."""
    columns = cluster.sql("SELECT string_agg(column_name, ',') FROM information_schema.columns"
                          " WHERE table_name = 'games' AND column_name NOT IN ('id', 'recency')")
    cluster.sql(f"SET search_path = rookery; INSERT INTO games (id, recency, {columns})"
                f" SELECT 'z' || number, nextval('latest'), {columns}"
                " FROM (SELECT * FROM games ORDER BY id LIMIT 1) one,"
                f" generate_series({first}, {last}) number")
    cluster.sql("CHECKPOINT")


def median_milliseconds(port, paths):
    times = []
    with connect(port) as connection:
        for path in paths:
            start = time.perf_counter()
            connection.request("GET", path)
            response = connection.getresponse()
            if not response.read() or response.status != 200:
                raise RuntimeError(f"{path}: {response.status}")
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def size(cluster):
    cluster.sql("DROP SCHEMA IF EXISTS rookery CASCADE")
    with over(cluster) as (_, port):
        store_games(port, 1)
    for first, last in (1, FEW_GAMES), (FEW_GAMES + 1, MANY_GAMES):
        copy_games(cluster, first, last)
        with over(cluster) as (_, port):
            opening = median_milliseconds(port,
                                          [f"/v1/games/z{n}" for n in range(1, last, last // 500)])
            listing = median_milliseconds(port, ["/v1/games"] * 200)
        report(f"{last:,} games", f"opening {opening:.2f} ms, listing {listing:.2f} ms",
               "no slower")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (moves, reads, relay, size)}
    with Cluster(durable=True) as own:
        for name in sys.argv[1:] or parts:
            parts[name](own)
