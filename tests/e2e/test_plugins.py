"""Plugins that are refused, and plugins that break a promise."""
import json
import shutil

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
                             "area": "is 12 by 12.*128 squares", "old": "built for Rookery 1.0",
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


class ExtensionsTest(ProgramTest):
    """A game with a look, pictures, a local notation, start options and repetitions."""
    SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'

    def setUp(self):
        super().setUp()
        for side in ("white", "black"):
            for piece in ("pawn", "knight", "bishop", "rook", "queen", "king"):
                self.picture = self.write(f"plugins/dressed/plain/{side}-{piece}.svg", self.SVG)
        folder = self.picture.parents[2]
        shutil.copy(BUILT / "dressed/dressed.so", folder)
        self.found = ("--set", f"plugins.path={folder}")

    def verify(self, status=0):
        return self.ask("plugins", "--verify", "dressed", "--games", 8, *self.found, status=status)

    def test_sound_extensions_pass_in_silence(self):
        self.assertEqual(self.run_program("plugins", *self.found).stderr, "")
        self.assertGreater(self.verify()["positions"], 100)

    def test_the_broken_promise_is_named(self):
        for fault, words in {"glyph": "style plain.*white-knight.*one or two cells",
                             "dot": "must join two squares", "score": "finite",
                             "labels": "give h1 a name of its own",
                             "notation": "does not give back.* z.*Move: ",
                             "choices": 'name "whole" twice', "field": 'field named "clock"',
                             "start": "army=small.*is over",
                             "pass": "A pass must.*Move: ", "quiet": "quiet_plies",
                             "repetition": "without a result, a reason"}.items():
            with self.subTest(fault):
                self.env["FAULT"] = fault
                self.assertRegex(self.verify(status=1)["detail"], words)

    def test_a_line_off_the_board_is_refused(self):
        self.env["FAULT"] = "line"
        done = self.run_program("plugins", *self.found)
        self.assertRegex(done.stderr, "dressed.so was not loaded.*look/1")
        self.assertIn("chess", done.stdout)

    def test_a_bad_picture_is_named_and_the_game_is_still_played(self):
        for content, cause in ((self.SVG[:-9], "cut short"), ("GIF89a", "no SVG"), ("", "no SVG"),
                               (self.SVG + " " * 2**20, "1 MB"), (None, "No such file")):
            with self.subTest(cause):
                self.picture.unlink()
                if content is not None:
                    self.picture.write_text(content)
                done = self.run_program("show", "e4", "--variant", "dressed", *self.found)
                self.assertIn("Black to move", done.stdout)
                self.assertRegex(done.stderr, f"dressed/plain/black-king.svg.*{cause}")
                self.assertRegex(self.verify(status=1)["detail"], f"black-king.svg.*{cause}")
