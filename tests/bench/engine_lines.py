#!/usr/bin/env python3
"""Through the server: the time to an analysis's first engine line, what an idle one costs, and what
many of them do to a game against the computer."""
import json
import os
import statistics
import subprocess
import tempfile
import time
from urllib.request import Request, urlopen

from measure import PROGRAM, private_environment

GAME = ("1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O 5. Bd3 d5 6. Nf3 c5 7. O-O Nc6 8. a3 Bxc3 "
        "9. bxc3 dxc4 10. Bxc4 Qc7 1-0")
PLIES = 20
ANALYSES = 12


def call(path, body=None):
    request = Request(address + path, body and json.dumps(body).encode(),
                      {"Content-Type": "application/json"})
    with urlopen(request) as answer:
        return json.load(answer)


def analysis(name):
    game = "/v1/games/" + call("/v1/games", {"pgn": f'[White "{name}"]\n\n{GAME}'})["id"]
    call(game + "/actions", {"action": "analyse"})
    return game


def engine(game, ply):
    return call(f"{game}?view=true&ply={ply}")["view"]["engine"]


def first_line(game, ply):
    start = time.perf_counter()
    while not engine(game, ply)["lines"]:
        time.sleep(0.002)
    return 1000 * (time.perf_counter() - start)


def cpu_seconds():
    with open(f"/proc/{server.pid}/stat") as stat:
        return sum(map(int, stat.read().rsplit(")")[-1].split()[11:13])) / os.sysconf("SC_CLK_TCK")


def nodes_in_a_second():
    return call("/v1/analysis", {"time": 1})["nodes"]


with tempfile.TemporaryDirectory() as home, subprocess.Popen(
        [PROGRAM, "--frontend", "http", "--set", "http.port=0"], stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL, text=True, env=private_environment(home)) as server:
    try:
        address = server.stdout.readline().split()[-1]
        alone = nodes_in_a_second()
        studied = analysis("first")
        times = [first_line(studied, each) for each in range(PLIES + 1)]
        print(f"first line   median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
        began = time.perf_counter()
        while engine(studied, PLIES)["busy"]:
            time.sleep(0.2)
        print(f"rests after  {time.perf_counter() - began:.1f} s")
        before = cpu_seconds()
        time.sleep(2)
        print(f"then uses    {50 * (cpu_seconds() - before):.0f}% of a core")
        for number in range(ANALYSES):
            first_line(analysis(number), PLIES)
        time.sleep(2)
        share = nodes_in_a_second() / alone
        print(f"beside {ANALYSES} analyses, a search has {share:.0%} of its speed")
    finally:
        server.terminate()
