"""Stores that are damaged or not ours, and games that cannot be read."""
import json
import random
import shutil

from faults import query
from harness import TWO_PEOPLE
from server import ServerTest

NOISE = random.Random(10).randbytes(40000)


def overwrite_page(store, table):
    [(page,)] = query(store, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    [(size,)] = query(store, "PRAGMA page_size")
    with store.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(NOISE[:size])


def garbage(store):
    store.write_bytes(NOISE)


def cut_in_half(store):
    store.write_bytes(store.read_bytes()[:store.stat().st_size // 2 + 100])


def bad_page_of_games(store):
    overwrite_page(store, "games")


def bad_page_that_no_game_needs(store):
    overwrite_page(store, "profile_values")


def another_programs_database(store):
    store.unlink()
    query(store, "PRAGMA journal_mode = WAL")
    query(store, "CREATE TABLE recipes (name)")


def a_folder(store):
    store.unlink()
    store.mkdir()


def from_a_newer_version(store):
    query(store, "PRAGMA user_version = 99")


class DamagedStore(ServerTest):
    def snapshot(self):
        return {path.name: path.is_file() and path.read_bytes()
                for path in self.store.parent.rglob("*")}

    def test_it_is_named_and_left_untouched(self):
        self.play(["e4"], *TWO_PEOPLE)
        sound = self.store.read_bytes()
        for damage, words in [(garbage, "not a file of Rookery's"), (cut_in_half, "damaged"),
                              (bad_page_of_games, "damaged"),
                              (bad_page_that_no_game_needs, "damaged"),
                              (another_programs_database, "not a file of Rookery's"),
                              (a_folder, "is a folder"), (from_a_newer_version, "newer Rookery")]:
            with self.subTest(damage.__name__):
                shutil.rmtree(self.store.parent)
                self.write(self.store, sound)
                damage(self.store)
                before = self.snapshot()
                self.check_every_use(words)
                self.assertTrue(self.snapshot() == before, list(self.snapshot()))

    def check_every_use(self, words):
        played = self.run_program("--json", "--new", *TWO_PEOPLE, typed="d4\nd5\n", status=1)
        self.assertEqual(json.loads(played.stdout.splitlines()[-1])["ply"], 2)
        self.assertIn("This game is not being saved.", played.stderr)
        deleting = self.ask("games", "--delete", "any", status=1)
        self.serve()
        creating = self.request("POST", "/v1/games", {})
        self.stop()
        self.assertEqual(creating.status, 503)
        for said in played.stderr, deleting["detail"], creating.body["detail"]:
            self.assertIn(str(self.store), said)
            self.assertIn(words, said)

    def test_what_is_sound_in_it_can_still_be_exported(self):
        game = self.play(["e4"], *TWO_PEOPLE)[-1]["id"]
        bad_page_that_no_game_needs(self.store)
        self.assertIn('"e7e5"', self.run_program("--json", typed="e5\n", status=1).stdout)
        self.assertIn("1. e4 *", self.run_program("games", game).stdout)

    def test_damage_that_is_met_in_play_ends_all_writing(self):
        """Too large to be examined beforehand, so its damage shows only when a lesson reads it."""
        self.play([], *TWO_PEOPLE)
        query(self.store, "CREATE TABLE ballast AS SELECT zeroblob(3 << 20)")
        bad_page_that_no_game_needs(self.store)
        before = self.snapshot()
        self.assertIn("damaged", self.run_program("learn", typed="new\ne4\n", status=1).stderr)
        self.assertTrue(self.snapshot() == before)
