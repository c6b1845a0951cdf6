"""A store of each version that was ever released still opens, with all that it held."""
import sqlite3
from contextlib import closing

from harness import ROOT, ProgramTest


def layout(path):
    with closing(sqlite3.connect(path)) as database:
        return (database.execute("PRAGMA user_version").fetchone(),
                database.execute("SELECT name, sql FROM sqlite_schema ORDER BY name").fetchall())


class StoreVersions(ProgramTest):
    def test_a_store_of_version_1_becomes_like_a_new_one(self):
        self.store.parent.mkdir(parents=True)
        with closing(sqlite3.connect(self.store)) as database:
            database.executescript((ROOT / "tests/plugins/sqlite/version_1.sql").read_text())

        self.assertEqual(self.ask("stats")[0]["black"], 1)
        self.assertIn("1. e4 {Best} 1... e5 (1... c5) 1-0",
                      self.run_program("games", "--export").stdout)
        self.assertEqual([state["ply"] for state in self.play(["a3"])], [2, 4])

        new = self.home / "new.db"
        self.ask("stats", "--set", f"persistence.path={new}")
        self.assertEqual(layout(self.store), layout(new))
