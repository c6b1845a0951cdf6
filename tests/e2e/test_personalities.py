"""What a script's author uses: the list, the starter, the trial, and edits during a game."""
import json
import re
from pathlib import Path

from harness import ProgramTest

FOLDER = ".config/rookery/personalities"


class AuthorTest(ProgramTest):
    def script(self, name, members):
        return self.write(f"{FOLDER}/{name}.lua", f'return {{\n name = "{name}",\n{members}\n}}\n')


class Listing(AuthorTest):
    def test_it_gives_the_loaded_games_that_each_plays(self):
        path = self.script("own", 'description = "Mine.", variants = { "ultima", "absent" }')
        rows = {row["name"]: row for row in self.ask("personalities")}
        self.assertEqual(rows["own"], {"name": "own", "description": "Mine.",
                                       "variants": ["ultima"], "file": str(path)})
        self.assertLessEqual({"chess", "chess960", "ultima"}, set(rows["balanced"]["variants"]))
        self.assertRegex(self.run_program("personalities").stdout, r"\nown +ultima absent +Mine\.")

    def test_a_broken_script_is_reported_and_hides_no_other(self):
        before = self.ask("personalities")
        path = self.script("a-broken", "weights = = 1")
        done = self.run_program("personalities", "--json")
        self.assertEqual(json.loads(done.stdout), before)
        self.assertIn(f"{path}:3:", done.stderr)


class Starter(AuthorTest):
    def test_it_is_found_by_name_and_plays_every_game(self):
        made = self.ask("personalities", "--new", "my-bot")
        self.assertEqual(made, {"name": "my-bot", "file": str(self.home / FOLDER / "my-bot.lua")})
        self.assertIn('name = "my-bot"', Path(made["file"]).read_text())
        games = self.ask("personalities", "--verify", "my-bot")["variants"]
        self.assertLessEqual({"chess", "chess960", "ultima"}, {game["variant"] for game in games})

    def test_an_editor_is_led_to_the_definitions(self):
        self.ask("personalities", "--new", "one")
        settings = self.home / FOLDER / ".luarc.json"
        [library] = json.loads(settings.read_text())["workspace.library"]
        self.assertIn("---@meta", Path(library).read_text())
        settings.write_text("{}")
        self.ask("personalities", "--new", "two")
        self.assertEqual(settings.read_text(), "{}")

    def test_it_neither_overwrites_nor_hides_a_script(self):
        path = self.write(f"{FOLDER}/mine.lua", "precious")
        for name in "mine", "balanced":
            problem = self.ask("personalities", "--new", name, status=1)
            self.assertIn(f"{name}.lua", problem["detail"])
        self.assertEqual(path.read_text(), "precious")
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_bad_names_are_refused(self):
        for name in "", "../up", "a b", "Upper", "bot.lua", "a:b", 'a"', "-x", "x" * 33:
            problem = self.ask("personalities", "--new", name, status=2)
            self.assertEqual(problem["code"], "bad_usage", name)
        self.assertFalse((self.home / ".config").exists())

    def test_a_folder_that_cannot_be_made_is_reported(self):
        self.write(FOLDER, "a file")
        self.assertEqual(self.ask("personalities", "--new", "x", status=1)["code"], "not_written")


class Trial(AuthorTest):
    def findings(self, members):
        path = self.script("tried", f'variants = {{ "chess" }},\n{members}')
        [found] = self.ask("personalities", "--verify", path)["variants"]
        return found

    def test_the_native_evaluation_does_not_differ_from_itself(self):
        found = self.findings("")
        self.assertGreater(found.pop("speed"), 0)
        self.assertEqual(found, {"variant": "chess", "positions": 24, "other_move": 0,
                                 "mean_difference": 0, "mean_distance": 0,
                                 "largest_difference": 0, "largest_fen": None})

    def test_a_known_difference_is_measured(self):
        found = self.findings("evaluate = function(pos, me) return pos:score(me) - 40 end")
        self.assertEqual([found["mean_difference"], found["mean_distance"],
                          found["largest_difference"]], [-40, 40, -40])

    def test_weights_change_scores_and_moves(self):
        found = self.findings("weights = { material = -1 }")
        self.assertGreater(found["mean_distance"], 20)
        self.assertGreater(found["other_move"], 0.3)

    def test_a_script_that_never_searches_has_no_figures(self):
        found = self.findings("choose = function(pos) return pos:moves()[1] end")
        self.assertEqual([found["positions"], found["speed"], found["mean_distance"]],
                         [24, None, None])

    def test_it_runs_a_script_as_a_game_would(self):
        self.findings('weights = { frozen = 2 }, description = print("loaded")')
        self.assertIn("loaded", (self.home / ".local/state/rookery/scripts.log").read_text())

    def test_a_late_error_names_its_line_and_position(self):
        path = self.script("late", """choose = function(pos)
            assert(pos:count("white") == 16, "a piece is gone")
            return pos:moves()[1] end""")
        problem = self.ask("personalities", "--verify", "late", status=1)
        self.assertEqual(problem["code"], "script_error")
        self.assertIn(f"{path}:4: a piece is gone", problem["detail"])
        variant, fen = re.search(r"\(in (\w+), moving from (.*)\)", problem["detail"]).groups()
        again = self.ask("best", "--variant", variant, "--fen", fen, "--personality", "late",
                         status=1)
        self.assertIn("a piece is gone", again["detail"])

    def test_a_misspelt_game_is_pointed_out(self):
        self.script("hasty", 'variants = { "chess", "ultma" },'
                             'choose = function(pos) return pos:moves()[1] end')
        self.assertIn("not tried in ultma",
                      self.run_program("personalities", "--verify", "hasty").stderr)

    def test_what_cannot_be_tried_is_refused(self):
        self.script("idle", 'variants = { "absent" }')
        self.assertIn("absent", self.ask("personalities", "--verify", "idle", status=1)["detail"])
        self.assertIn("idle", self.ask("personalities", "--verify", "idel", status=2)["detail"])
        self.ask("personalities", "--verify", "idle", "--new", "other", status=2)


class InAGame(AuthorTest):
    GAME = ("--new", "--colour", "white", "--seed", 1, "--difficulty", "easy", "--personality")

    def test_an_edit_counts_from_the_next_move(self):
        self.script("live", 'choose = function() return "a6" end')
        game = self.converse("--json", *self.GAME, "live")
        game.hear()
        self.assertEqual(game.ask("e4")["moves"][-1]["san"], "a6")
        self.script("live", 'choose = function() return "h5" end')
        self.assertEqual(game.ask("d4")["moves"][-1]["san"], "h5")

    def test_a_failure_is_told_once_and_the_level_plays(self):
        path = self.script("faulty", 'choose = function() error("oops") end')
        moves = ["a3", "h3", "Ra2"]
        done = self.run_program("--json", *self.GAME, "faulty", typed="\n".join(moves) + "\n")
        self.assertEqual(done.stderr.count(f"{path}:3: oops"), 1)
        played = json.loads(done.stdout.splitlines()[-1])["moves"]
        self.assertEqual(len(played), 6)
        self.assertEqual(played, self.play(moves, *self.GAME, "balanced")[-1]["moves"])
