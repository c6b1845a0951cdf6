"""Several servers over PostgreSQL, and what may go wrong between them."""
import itertools
import json
import re
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from threading import Event

import test_seats
from harness import FOOLS_MATE, PATIENCE, PROGRAM
from server import Answer, ServerTest, bearer

if not (PROGRAM.parent / "lib/rookery/stores/postgres.so").exists():
    raise unittest.SkipTest("no PostgreSQL store is built")
from postgres import PASSWORD, Cable, Cluster

LINE = ("a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 "
        "a3a4 a6a5 b3b4 b6b5 c3c4 c6c5 d3d4 d6d5 e3e4 e6e5 f3f4 f6f5 g3g4 g6g5 h3h4 h6h5").split()
SLOW_BOT = """return { name = "Slow", choose = function(pos, engine)
    print("thinking") return engine.search({ time = 0.7 })[1].move end }"""


def setUpModule():
    global cluster
    cluster = unittest.enterModuleContext(Cluster())


class OnPostgres:
    def write_settings(self):
        cluster.sql("DROP SCHEMA IF EXISTS rookery CASCADE")
        self.write(".config/rookery/rookery.ini",
                   f"[persistence]\nstore = postgres\nurl = {cluster.url()}\n")


class Guests(OnPostgres, test_seats.Guests):
    pass


class Profiles(OnPostgres, test_seats.Profiles):
    pass


class Site:
    """One of several servers."""

    def __init__(self, test, *args):
        test.serve(*args)
        self.process, self.port = test.server.process, test.port

    def call(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body and json.dumps(body), headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, json.load(response))

    def start(self, **settings):
        return self.call("POST", "/v1/games", {"opponent": "human"} | settings).headers["Location"]

    def move(self, game, move, headers=None, **more):
        return self.call("POST", game + "/moves", {"move": move} | more, headers)

    def moves(self, game):
        return [each["uci"] for each in self.call("GET", game).body["moves"]]

    def kill(self):
        self.process.kill()
        self.process.wait()


class PostgresTest(OnPostgres, ServerTest):
    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def cable(self):
        cable = Cable(cluster)
        self.addCleanup(cable.close)
        return cable, ("--set", f"persistence.url={cable.url}")


class Together(PostgresTest):
    def test_servers_that_start_at_once_migrate_once(self):
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(lambda _: self.ask("games"), range(4))), [[]] * 4)
        self.assertEqual(cluster.sql("SELECT version FROM rookery.format"), "1")
        cluster.sql("UPDATE rookery.format SET version = 99")
        self.assertEqual(self.ask("games", status=1)["code"], "bad_store")

    def test_either_answers_at_once_for_any_game_or_token(self):
        sites = Site(self), Site(self)
        made = sites[0].call("POST", "/v1/games", {"opponent": "remote", "clock": "5+0"}).body
        game, seats = "/v1/games/" + made["id"], [bearer(made["seats"][side])
                                                  for side in ("white", "black")]
        seen = self.events(game + "/events", bearer(made["watch"]))
        for ply, move in enumerate(LINE):
            self.assertEqual(sites[ply // 3 % 2].move(game, move, seats[ply % 2]).status, 200)
            self.assertEqual([len(site.moves(game)) for site in sites], [ply + 1] * 2)
        self.assertTrue(next(state for state in seen if state["ply"] == len(LINE)))
        pupil = bearer(self.ask("profiles", "--add", "A"))
        self.assertEqual([site.call("GET", "/v1/stats", None, pupil).status for site in sites],
                         [200] * 2)
        self.ask("profiles", "--revoke", "A")
        self.assertEqual([site.call("GET", "/v1/stats", None, pupil).status for site in sites],
                         [401] * 2)

    def test_of_two_moves_at_once_one_stands(self):
        sites = Site(self), Site(self)
        with ThreadPoolExecutor(2) as pool:
            for _ in range(25):
                game = sites[0].start()
                sites[1].moves(game)
                tries = [pool.submit(site.move, game, move, revision=1)
                         for site, move in zip(sites, ("e2e4", "d2d4"))]
                answers = sorted((each.result() for each in tries),
                                 key=lambda answer: answer.status)
                self.assertEqual([answer.status for answer in answers], [200, 409])
                won = [answers[0].body["moves"][0]["uci"]]
                self.assertEqual([site.moves(game) for site in sites], [won, won])

    def thoughts(self):
        log = self.home / ".local/state/rookery/scripts.log"
        return log.read_text().count("thinking") if log.exists() else 0

    def test_one_server_thinks(self):
        self.write(".config/rookery/personalities/slow.lua", SLOW_BOT)
        first, second = Site(self), Site(self)
        game = first.start(opponent="computer", personality="slow", difficulty="hard")
        seen = self.events(game + "/events")
        first.move(game, "e4")
        self.assertEqual(second.call("GET", game + "?wait=true").body["ply"], 2)
        self.assertTrue(next(state for state in seen if state["ply"] == 2))
        self.assertEqual(self.thoughts(), 1)

    def test_another_thinks_and_lets_the_flag_fall_unasked_when_one_dies(self):
        self.write(".config/rookery/personalities/slow.lua", SLOW_BOT)
        first, _ = Site(self), Site(self)
        first.move(first.start(clock="0.02+0"), "e4")
        first.move(first.start(opponent="computer", personality="slow", difficulty="hard"), "e4")
        first.kill()
        games = "SELECT ply, reason FROM rookery.games ORDER BY ply"
        self.until(lambda: cluster.sql(games) == "1|timeout\n2|")

    def test_the_library_is_searched(self):
        self.ask("games", "--import", self.write("one.pgn", '[White "Ada"]\n\n1. e4 e5 1-0\n'))
        self.assertEqual([len(self.ask("games", "--search", words)) for words in ("ada", "bob")],
                         [1, 0])

    def test_the_backup_moves_everything_both_ways(self):
        local = "--set", "persistence.store=sqlite"
        self.play([*FOOLS_MATE, "new opponent=human clock=5+3", "e4", "e5", "undo"], "--opponent",
                  "human", *local)
        self.play(["a1", "a8", "next"], "learn", *local)
        self.ask("profiles", "--add", "하나", *local)
        first = self.run_program("games", "--export", *local).stdout
        self.assertIn('"lesson/', first)
        self.ask("games", "--import", self.write("first.pgn", first))
        second = self.run_program("games", "--export").stdout
        fresh = *local, "--set", f"persistence.path={self.home / 'fresh.db'}"
        self.ask("games", "--import", self.write("second.pgn", second), *fresh)
        self.assertEqual([second, self.run_program("games", "--export", *fresh).stdout],
                         [first] * 2)
        self.assertEqual(self.ask("stats"), self.ask("stats", *local))


class Faults(PostgresTest):
    def play_through(self, sites, acknowledged, stop):
        """A client that goes on to the next server after any failure, and then looks first."""
        site, game, state = next(sites), None, None
        while not stop.is_set():
            try:
                if not game or state and state["ply"] == len(LINE):
                    answer = site.call("POST", "/v1/games", {"opponent": "human"})
                elif state:
                    answer = site.move(game, LINE[state["ply"]], revision=state["revision"])
                else:
                    answer = site.call("GET", game)
            except (OSError, HTTPException):
                site, state = next(sites), None
                continue
            if answer.status == 503:
                self.assertIn("Retry-After", answer.headers)
                self.refusals += 1
                site, state = next(sites), None
                time.sleep(0.02)
                continue
            self.assertLess(answer.status, 300, answer.body)
            state, game = answer.body, "/v1/games/" + answer.body["id"]
            self.assertGreaterEqual(state["ply"], acknowledged.get(game, 0))
            acknowledged[game] = state["ply"]

    def under_load(self, sites, fault):
        acknowledged, stop, self.refusals = {}, Event(), 0

        def wait_for_moves():
            goal = sum(list(acknowledged.values())) + 100
            self.until(lambda: sum(list(acknowledged.values())) >= goal
                       or any(each.done() for each in clients))

        with ThreadPoolExecutor(6) as pool:
            clients = [pool.submit(self.play_through, itertools.cycle(order), acknowledged, stop)
                       for order in (sites, sites[::-1]) * 3]
            try:
                wait_for_moves()
                fault()
                wait_for_moves()
            finally:
                stop.set()
        for client in clients:
            client.result()
        for game, ply in acknowledged.items():
            stored = sites[-1].moves(game)
            self.assertEqual(stored, LINE[:max(ply, len(stored))])

    def test_one_of_two_servers_is_killed(self):
        sites = Site(self), Site(self)
        self.under_load(sites, sites[0].kill)

    def test_the_database_is_restarted(self):
        sites = Site(self), Site(self)

        def restart():
            cluster.stop()
            try:
                self.until(lambda: self.refusals > 0
                           and sites[0].call("GET", "/healthz").status == 503)
            finally:
                cluster.start()

        self.under_load(sites, restart)
        self.until(lambda: all(site.call("GET", "/healthz").status == 200 for site in sites))

    def test_an_orderly_restart_leaves_each_server_its_clocks(self):
        sites = Site(self), Site(self)
        for site in sites:
            site.move(site.start(clock="5+0"), "e4")
        kept = "SELECT name, holder FROM rookery.holds WHERE name LIKE 'clock%' ORDER BY name"
        before = cluster.sql(kept), cluster.sql("SELECT revision FROM rookery.games")
        self.assertEqual(len(before[0].splitlines()), 2)
        cluster.stop("fast")
        cluster.start()
        self.until(lambda: all(site.call("GET", "/v1/games").status == 200 for site in sites))
        self.assertEqual((cluster.sql(kept), cluster.sql("SELECT revision FROM rookery.games")),
                         before)

    def test_a_database_that_refuses_writes_is_unwell_until_it_takes_them(self):
        site = Site(self)
        cluster.sql("CREATE FUNCTION rookery.refuse() RETURNS trigger LANGUAGE plpgsql"
                    " AS 'BEGIN RAISE disk_full; END';" + "".join(
                        f"CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON rookery.{table}"
                        " EXECUTE FUNCTION rookery.refuse();" for table in ("games", "format")))
        self.assertEqual(site.call("POST", "/v1/games", {"opponent": "human"}).status, 503)
        self.assertEqual(site.call("GET", "/healthz").status, 503)
        cluster.sql("DROP FUNCTION rookery.refuse CASCADE")
        self.until(lambda: site.call("GET", "/healthz").status == 200)

    def test_the_answer_to_a_deletion_is_lost(self):
        cable, through = self.cable()
        site = Site(self, *through)
        self.request("DELETE", site.start())
        game = site.start()
        cable.cut_after = b"d "
        self.assertEqual((self.request("DELETE", game).status, cable.cuts), (204, 1))

    def test_the_answer_to_a_commit_is_lost(self):
        cable, through = self.cable()
        site = Site(self, *through)
        game = site.start()
        site.move(game, "e2e4")
        cable.cut_after = b"move e7e5"
        self.assertEqual((site.move(game, "e7e5").status, cable.cuts), (200, 1))
        self.assertEqual(cluster.sql("SELECT revision, tail FROM rookery.games"),
                         "3|move e2e4\nmove e7e5")

    def test_a_silent_database_holds_up_only_what_needs_it_and_nothing_is_missed(self):
        cable, through = self.cable()
        other, site = Site(self), Site(self, *through)
        watched, game = other.start(), site.start()
        seen = self.events(watched + "/events")
        cable.speaks.clear()
        with ThreadPoolExecutor(1) as pool:
            stuck = pool.submit(site.move, game, "e2e4")
            self.until(lambda: site.call("GET", "/healthz").status == 503)
            self.assertEqual(site.call("POST", "/v1/analysis", {"depth": 1}).status, 200)
            self.assertRegex(self.request("GET", "/metrics").body, b"\nrookery_store_up 0\n")
            self.assertFalse(stuck.done())
            other.move(watched, "d2d4")
        self.assertEqual((stuck.result().status, stuck.result().headers["Retry-After"]), (503, "1"))
        cable.speaks.set()
        self.assertTrue(next(state for state in seen if state["ply"] == 1))
        self.assertEqual(site.moves(game), other.moves(game))


class Mistakes(PostgresTest):
    def said(self, *args):
        done = subprocess.run([PROGRAM, *args], capture_output=True, text=True, cwd=self.home,
                              env=self.env,
                              timeout=PATIENCE)
        self.assertNotIn("tempo", done.stdout + done.stderr)
        return done.stderr

    def test_a_wrong_url_is_named_without_its_password(self):
        for url, cause in ((cluster.url(password="tempo"), "password authentication failed"),
                           (cluster.url().replace("/postgres?", "/other?"),
                            '"other" does not exist'),
                           (cluster.url(password="x@tempo"), "%40"),
                           (cluster.url(password="x/tempo"), "%2F"),
                           (cluster.url(password="%tempo"), "%25"), ("tempo", "must be like"),
                           (cluster.url(password="x?y@tempo"), "%40"),
                           ("postgresql://rookery:tempo/rookery", "must be like"),
                           ("", "must be like")):
            for command in ["games"], ["--frontend", "http", "--set", "http.port=0"]:
                with self.subTest(url=url, command=command):
                    self.assertIn(cause, self.said(*command, "--set", f"persistence.url={url}"))

    def test_the_settings_hide_it(self):
        self.assertIn(PASSWORD, self.settings_file.read_text())
        self.assertEqual(self.said("config") + self.said("config", "--json"), "")

    def test_a_url_is_no_path(self):
        self.assertIn("persistence.url",
                      self.said("games", "--set", f"persistence.path={cluster.url()}"))
        self.assertEqual([each for each in self.home.iterdir() if re.match("postgres", each.name)],
                         [])
