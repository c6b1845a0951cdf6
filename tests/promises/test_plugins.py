"""Plugins that were built against a release's headers load and work, from ABI 2 on."""
import os
from pathlib import Path

from harness import PROGRAM, ROOT, TWO_PEOPLE
from releases import PromiseTest
from sample_puzzles import PUZZLES

BUILT = Path(os.environ.get("FROZEN_PLUGINS", PROGRAM.parent / "tests/promises"))
DUEL = ("--variant", "duel")
NEAR = ("--fen", "8k/9/9/5K3/9/9/9/9/9 w - - 0 1")
SHELF = ("--set", "persistence.store=shelf")


class FirstAbi(PromiseTest):
    def test_it_is_refused_with_the_upgrade_step(self):
        done = self.run_program("show", "e4", "--set", f"plugins.path={BUILT / '1.0'}")
        self.assertIn("Black to move", done.stdout)
        self.assertRegex(done.stderr, r'old.so .* "Upgrading a plugin" in docs/changelog.md')
        self.assertIn("## Upgrading a plugin", (ROOT / "docs/changelog.md").read_text())


class FrozenPlugins(PromiseTest):
    def setUp(self):
        super().setUp()
        self.write(self.settings_file, f"[plugins]\npath = {BUILT / '2.0'}\n")

    def test_rules(self):
        self.assertEqual(self.ask("plugins", "--verify", "duel", "--games", 3)["games"], 3)
        _, refused, _, near, over = self.play(["Kh8", "Kg7", "i9h8", "Kh8"],
                                              *DUEL, *NEAR, *TWO_PEOPLE)
        self.assert_kept(refused, {"code": "wrong_pattern", "rule": "1.1"})
        self.assert_kept(near, {"fen": "9/7k1/6K2/9/9/9/9/9/9 w - - 0 2", "check": True})
        self.assert_kept(over, {"result": "1-0", "reason": "taken"})
        self.assertIn('[Variant "Duel"]', self.run_program("games", over["id"]).stdout)

    def test_rules_in_a_longer_vtable_get_the_generic_search(self):
        best = self.ask("best", "--variant", "bare-duel", *NEAR, "Kg7", "Kh8")
        self.assertEqual(best["uci"], "g7h8")

    def test_search(self):
        self.assert_kept(self.ask("best", *DUEL), {"uci": "a1b2", "depth": 1, "nodes": 4242})
        self.assertEqual(self.ask("perft", 2, *DUEL)["nodes"], 9)

    def test_store(self):
        self.assert_kept(self.ask("games", *SHELF), [
            {"id": "shelved", "revision": 7, "ply": 2, "updated": "1970-01-03T00:00:00Z"}])
        self.assert_kept(self.ask("stats", *SHELF), [{"wins": 3, "losses": 2, "draws": 1}])
        self.assertEqual({row["name"]: row["games"] for row in self.ask("profiles", *SHELF)},
                         {"Bea": 41, "default": 1})
        self.assertRegex(self.run_program(*SHELF, typed="c4").stderr,
                         r"shelf: chess, ply 3: d2d4 d7d5\n.*c2c4")
        for command, text, said in (("games", "1. e4 *", "shelf: chess, ply 1: e2e4"),
                                    ("puzzles", PUZZLES, "shelf: puzzle fork1, 1200")):
            done = self.run_program(command, "--import", self.write("import", text), *SHELF)
            self.assertIn(said, done.stderr)
        self.run_program("games", "--delete", "shelved", *SHELF)

    def test_tutor(self):
        cards = [state["view"]["card"] for state in self.play(["Ra7", "Ra8"], "learn", "sage")]
        self.assertEqual([card["feedback"] or "" for card in cards], ["", "Unwise.", "Wise."])
        self.assertIn("sage", [row["id"] for row in self.ask("learn", "--list") if row["finished"]])

    def test_front_end(self):
        done = self.run_program("--frontend", "caller", "--plain", "--difficulty", "easy")
        self.assertEqual(done.stdout, "every call was answered\n")
