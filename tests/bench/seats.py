#!/usr/bin/env python3
"""seats.py [GAMES [SECONDS [RATE]]]: how soon a move shows on the other board.

GAMES timed games, by default 1,000, go on between two seats that each follow theirs with a view, as
the web board does. For SECONDS (20) they make RATE moves a second in all (300).
"""
import asyncio
import json
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, private_environment

SIDES = "white", "black"
SENDERS = 16


async def send(connection, method, path, token=None, body=None):
    """Returns the headers of the answer."""
    reader, writer = connection
    content = json.dumps(body).encode() if body else b""
    authorization = f"Authorization: Bearer {token}\r\n" if token else ""
    writer.write(f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{authorization}"
                 f"Content-Length: {len(content)}\r\n\r\n".encode() + content)
    head = await reader.readuntil(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"{path}: {head.decode()}")
    return head


async def post(connection, path, token=None, **body):
    head = await send(connection, "POST", path, token, body)
    return json.loads(await connection[0].readexactly(int(re.search(rb"Length: (\d+)", head)[1])))


class Game:
    def __init__(self, state):
        self.state, self.seats = state, state["seats"]
        self.path = "/v1/games/" + state["id"]
        self.awaited = None  # the side that is to see a move, what shows it, and when it was sent

    async def follow(self, side, connection, delays):
        await send(connection, "GET", self.path + "/events?view=true", self.seats[side]["token"])
        while bytes_read := await connection[0].read(1 << 18):
            if self.awaited and self.awaited[0] == side and self.awaited[1] in bytes_read:
                delays.append(time.perf_counter() - self.awaited[2])
                self.awaited = None

    async def move(self, connection):
        turn, revision = self.state["turn"], self.state["revision"]
        sign = b'"revision":%d,' % (revision + 1)
        self.awaited = SIDES[turn == "white"], sign, time.perf_counter()
        self.state = await post(connection, self.path + "/moves", self.seats[turn]["token"],
                                move=random.choice(self.state["legal"])["uci"])


async def keep_moving(games, connection, seconds, rate):
    """Returns how many moves it made."""
    start, made = time.perf_counter(), 0
    while (due := (made + random.random()) / rate) < seconds:
        await asyncio.sleep(start + due - time.perf_counter())
        await random.choice([game for game in games if game.state["legal"]]).move(connection)
        made += 1
    return made


async def measure(port, count, seconds, rate):
    def connect():
        return asyncio.open_connection("127.0.0.1", port)

    first, delays, followers = await connect(), [], []
    games = [Game(await post(first, "/v1/games", opponent="remote", clock="10+5"))
             for _ in range(count)]
    for game in games:
        for side in SIDES:
            followers.append(asyncio.create_task(game.follow(side, await connect(), delays)))
        await game.move(first)
    await asyncio.sleep(1)
    delays.clear()
    made = await asyncio.gather(*[keep_moving(games[i::SENDERS], await connect(), seconds,
                                              rate / SENDERS)
                                  for i in range(SENDERS)])
    await asyncio.sleep(1)
    cuts = statistics.quantiles(delays, n=100)
    print(f"{len(delays):,} of {sum(made):,} moves seen: median {cuts[49] * 1000:.1f} ms, "
          f"99th percentile {cuts[98] * 1000:.1f} ms")


def main(count=1000, seconds=20, rate=300):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    command = [PROGRAM, "--frontend", "http", "--set", "http.port=0"]
    with (tempfile.TemporaryDirectory() as home,
          subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                           env=private_environment(home)) as server):
        try:
            asyncio.run(measure(int(server.stdout.readline().rsplit(":", 1)[1]), count, seconds,
                                rate))
            status = Path(f"/proc/{server.pid}/status").read_text()
            print(f"most memory: {int(re.search(r'VmHWM:.*?([0-9]+)', status)[1]) // 1024} MB")
        finally:
            server.terminate()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
