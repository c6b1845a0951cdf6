"""Plugins that are refused, and plugins that break a promise."""
import json

from harness import PROGRAM, ProgramTest

BUILT = PROGRAM.parent / "tests/e2e/plugins"
FAULTY = ("--set", f"plugins.path={BUILT / 'faulty'}")


class LoadingTest(ProgramTest):
    def load(self, folder):
        done = self.run_program("plugins", "--json", "--set", f"plugins.path={folder}")
        names = {row["name"] for row in json.loads(done.stdout)}
        self.assertLessEqual({"chess", "sqlite", "cli"}, names)
        return names, done.stderr

    def test_a_sound_plugin_loads_in_silence(self):
        names, message = self.load(BUILT / "faulty")
        self.assertEqual(("faulty" in names, message), (True, ""))

    def test_a_refusal_names_the_file_and_the_cause(self):
        for fault, cause in {"major": "ABI version 3.", "minor": "ABI version 2.",
                             "short": "end before read_move", "missing": "lacks play",
                             "name": "already taken by", "board": "is 17 by 8",
                             "idle_tutor": "a teacher or an adviser",
                             "adviser": "lacks adviser.hint",
                             "init": "The tables are missing"}.items():
            with self.subTest(fault):
                self.env["FAULT"] = fault
                names, message = self.load(BUILT / "faulty")
                self.assertNotIn("faulty", names)
                self.assertRegex(message, f"faulty.so was not loaded.*{cause}")

    def test_files_that_are_no_plugins_spoil_no_other(self):
        junk = self.write("plugins/junk.so", "not a library").parent
        names, message = self.load(f"{junk}:{BUILT / 'no_entry'}:missing:{BUILT / 'faulty'}")
        self.assertIn("faulty", names)
        self.assertRegex(message, "junk.so was not.*\n.*no_entry.so.*rk_entry.*\n.*missing: No")


class VerifyTest(ProgramTest):
    def test_every_bundled_game_keeps_its_promises(self):
        games = [row["name"] for row in self.ask("plugins") if row["kind"] == "rules"]
        self.assertIn("chess", games)
        for name in games:
            self.assertGreater(self.ask("plugins", "--verify", name, "--games", 5)["positions"], 20)

    def test_the_broken_promise_is_named(self):
        for fault, words in {"captures": r"captures that describe\(\).*Position: .*Move: ",
                             "crash": r"describe\(\) crashes.*Move: ",
                             "hang": r"describe\(\) does not return",
                             "key": "same key", "turn": "move number", "twice": "twice",
                             "silent": "without a code", "endless": "there is no move"}.items():
            with self.subTest(fault):
                self.env["FAULT"] = fault
                problem = self.ask("plugins", "--verify", "faulty", *FAULTY, status=1)
                self.assertEqual(problem["code"], "broken_promise")
                self.assertRegex(problem["detail"], words)

    def test_a_side_that_cannot_win_must_not(self):
        self.env["FAULT"] = "hopeless"
        problem = self.ask("plugins", "--verify", "faulty", "--seed", 1, *FAULTY, status=1)
        self.assertRegex(problem["detail"], r"can_win\(\) said no.*Position: ")
