"""A large store of the first release survives whatever befalls its upgrade."""
import json
import shutil
import subprocess

from faults import query, until
from harness import PATIENCE, PROGRAM
from releases import FIRST, PromiseTest

COPIES = 3000  # of each game: far more than SQLite's cache, so it writes long before it commits
MULTIPLY = f"""
    WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT {COPIES})
    INSERT INTO games SELECT id || n, revision, profile || n, recency, pairing, origin, coin_tossed,
        seed, created, updated, ply, result, reason, start_fen, moves, tags, annotations
    FROM copies, games"""
STORED = json.loads((FIRST / "stored.json").read_text())


class Migration(PromiseTest):
    def setUp(self):
        super().setUp()
        self.store.parent.mkdir(parents=True)
        shutil.copyfile(FIRST / "games.db", self.store)
        query(self.store, MULTIPLY)
        self.log = self.store.with_name("games.db-wal")

    def assert_opens_whole(self):
        for profile, held in STORED.items():
            self.assert_kept(self.ask("games", "--profile", profile), held["games"])
            for copy in profile, f"{profile}{COPIES}":
                self.assert_kept(self.ask("stats", "--profile", copy), held["record"])
        for game, state in zip(STORED["민지"]["games"], STORED["민지"]["states"], strict=True):
            opened = self.ask("show", "--resume", f"{game['id']}{COPIES}")
            self.assert_kept(opened["moves"], state["moves"])
        self.assertEqual(query(self.store, "PRAGMA integrity_check"), [("ok",)])

    def start(self, *launcher):
        process = self.enterContext(subprocess.Popen(
            [*launcher, PROGRAM, "--json", "games"], stdout=subprocess.PIPE, env=self.env))
        self.addCleanup(process.kill)
        return process

    def logged_bytes(self):
        try:
            return self.log.stat().st_size
        except FileNotFoundError:
            return 0

    def kill_part_way(self, old):
        """Whether the kill came before the commit, which a busy machine may not allow."""
        self.store.write_bytes(old)
        process = self.start()
        until(lambda: self.logged_bytes() or process.poll() is not None, "the upgrade begin")
        process.kill()
        process.wait()
        untouched = self.store.read_bytes() == old
        return query(self.store, "PRAGMA user_version") == [(1,)] and untouched

    def test_a_kill_leaves_the_old_store(self):
        old = self.store.read_bytes()
        until(lambda: self.kill_part_way(old), "a kill before the commit")
        self.assertTrue(self.store.read_bytes() == old)
        self.assert_opens_whole()

    def test_a_full_disk_leaves_the_old_store(self):
        old = self.store.read_bytes()
        process = self.start("prlimit", f"--fsize={len(old) // 2}")
        listed = json.loads(process.communicate(timeout=PATIENCE)[0])
        self.assertEqual(process.returncode, 0)
        self.assertTrue(self.store.read_bytes() == old)
        self.assertFalse(self.log.exists())
        self.assertEqual(listed, self.ask("games"))
        self.assert_opens_whole()
