"""Plugins that were built against the headers of version 1.0 load and work."""
import os
from pathlib import Path

from harness import PROGRAM, TWO_PEOPLE
from releases import PromiseTest

BUILT = Path(os.environ.get("FROZEN_PLUGINS", PROGRAM.parent / "tests/promises"))
DUEL = ("--variant", "duel")
SHELF = ("--set", "persistence.store=shelf")


class FrozenPlugins(PromiseTest):
    def setUp(self):
        super().setUp()
        self.write(self.settings_file, f"[plugins]\npath = {BUILT / '1.0'}\n")

    def test_rules(self):
        self.assertEqual(self.ask("plugins", "--verify", "duel", "--games", 3)["games"], 3)
        _, refused, _, near, over = self.play(["Kc3", "Kb2", "d4c3", "Kc3"], *DUEL, *TWO_PEOPLE)
        self.assert_kept(refused, {"code": "wrong_pattern", "rule": "1.1"})
        self.assert_kept(near, {"fen": "4/2k1/1K2/4 w - - 0 2", "check": True})
        self.assert_kept(over, {"result": "1-0", "reason": "taken"})
        self.assertIn('[Variant "Duel"]', self.run_program("games", over["id"]).stdout)

    def test_rules_in_a_longer_vtable_get_the_generic_search(self):
        best = self.ask("best", "--variant", "bare-duel", "Kb2", "Kc3")
        self.assertEqual(best["uci"], "b2c3")

    def test_search(self):
        self.assert_kept(self.ask("best", *DUEL), {"uci": "a1b2", "depth": 1, "nodes": 4242})
        self.assertEqual(self.ask("perft", 2, *DUEL)["nodes"], 9)

    def test_store(self):
        self.assert_kept(self.ask("games", *SHELF), [
            {"id": "shelved", "revision": 7, "ply": 2, "updated": "1970-01-03T00:00:00Z"}])
        self.assert_kept(self.ask("stats", *SHELF), [{"wins": 3, "losses": 2, "draws": 1}])
        self.assertIn("shelf: chess [d2d4 d7d5 c2c4]", self.run_program(*SHELF, typed="c4").stderr)
        backup = self.write("one.pgn", "1. e4 *")
        self.assertIn("[e2e4]", self.run_program("games", "--import", backup, *SHELF).stderr)
        self.run_program("games", "--delete", "shelved", *SHELF)

    def test_tutor(self):
        cards = [state["view"]["card"] for state in self.play(["Ra7", "Ra8"], "learn", "sage")]
        self.assertEqual([card["feedback"] or "" for card in cards], ["", "Unwise.", "Wise."])
        self.assertIn("sage", [row["id"] for row in self.ask("learn", "--list") if row["finished"]])

    def test_front_end(self):
        done = self.run_program("--frontend", "caller", "--plain", "--difficulty", "easy")
        self.assertEqual(done.stdout, "every call was answered\n")
