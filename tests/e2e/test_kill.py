"""kill -9 at random moments. ROOKERY_KILLS says how often in each test."""
import json
import os
import random
import shutil
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from faults import query, stored_moves
from harness import PATIENCE, PROGRAM, TWO_PEOPLE
from server import ServerTest

KILLS = int(os.environ.get("ROOKERY_KILLS", 20))
CLIENTS = 4

# The pawns walk up to each other, and then the pieces come out.
MOVES = [f"{file}{step}" for steps in (("2{}3", "7{}6"), ("3{}4", "6{}5")) for file in "abcdefgh"
         for step in (each.format(file) for each in steps)]
MOVES += "g1f3 g8f6 b1c3 b8c6 f1e2 f8e7 c1d2 c8d7".split()


class Kills(ServerTest):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(10)
        self.acknowledged = {}  # by id: how many plies

    def check_store(self):
        """The program opens it first, so that the recovery is the program's own."""
        listed = {game["id"]: game["ply"] for profile in ("default", "api")
                  for game in self.ask("games", "--profile", profile)}
        self.assertEqual(query(self.store, "PRAGMA integrity_check"), [("ok",)])
        stored = stored_moves(self.store)
        for game, plies in self.acknowledged.items():
            self.assertGreaterEqual(len(stored[game]), plies, f"game {game} has lost moves")
            self.assertEqual(stored[game], MOVES[:listed.get(game, 0)])

    def start_line_mode(self):
        process = self.enterContext(subprocess.Popen(
            [PROGRAM, "--json", "--new", *TWO_PEOPLE], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0, cwd=self.home, env=self.env))
        self.addCleanup(process.kill)
        process.stdin.write("".join(f"{move}\n" for move in MOVES).encode())
        return process

    def kill_line_mode(self, process, said=b""):
        process.kill()
        rest, warnings = process.communicate(timeout=PATIENCE)
        self.assertEqual(warnings, b"")
        for line in (said + rest).split(b"\n")[:-1]:
            state = json.loads(line)
            self.acknowledged[state["id"]] = state["ply"]
        self.check_store()

    def test_in_line_mode(self):
        for _ in range(KILLS):
            process = self.start_line_mode()
            said, wanted = b"", self.chance.randrange(1, len(MOVES))
            while said.count(b"\n") < wanted:
                said += process.stdout.read(4096) or self.fail(process.stderr.read())
            time.sleep(self.chance.uniform(0, 0.001))
            self.kill_line_mode(process, said)

    def test_while_the_store_is_first_made(self):
        for _ in range(KILLS):
            shutil.rmtree(self.store.parent, ignore_errors=True)
            self.acknowledged.clear()
            process = self.start_line_mode()
            deadline = time.monotonic() + PATIENCE
            while not self.store.exists():
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.0001)
            time.sleep(self.chance.uniform(0, 0.1) ** 2)  # mostly early
            self.kill_line_mode(process)

    def move_until_killed(self, answers):
        try:
            while True:
                game = self.new_game(opponent="human")
                self.acknowledged[game.rsplit("/", 1)[1]] = 0
                for move in MOVES:
                    answer = self.request("POST", game + "/moves", {"move": move})
                    self.assertEqual(answer.status, 200, answer.body)
                    self.acknowledged[answer.body["id"]] = answer.body["ply"]
                    answers.release()
        except (OSError, HTTPException):
            pass

    def test_under_http_load(self):
        for _ in range(KILLS):
            self.serve()
            answers = threading.Semaphore(0)
            with ThreadPoolExecutor(CLIENTS) as pool:
                clients = [pool.submit(self.move_until_killed, answers) for _ in range(CLIENTS)]
                wanted = range(self.chance.randrange(1, 30))
                under_load = all(answers.acquire(timeout=PATIENCE) for _ in wanted)
                time.sleep(self.chance.uniform(0, 0.002))
                self.server.kill()
            for client in clients:
                client.result()
            self.assertTrue(under_load)
            self.check_store()
