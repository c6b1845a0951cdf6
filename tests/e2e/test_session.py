"""Resuming, undoing, saving and the record."""
import json
from harness import FOOLS_MATE, TWO_PEOPLE, ProgramTest

EASY = ("--difficulty", "easy")


class LaunchTest(ProgramTest):
    def test_the_last_game_is_resumed_with_its_own_settings(self):
        left = self.play(["d5"], *EASY, "--colour", "black", "--seed", 3)[-1]
        self.write(self.settings_file, "[game]\nopponent = human\n")
        self.assertEqual(self.play([]), [left])
        self.assertIn("Resumed", self.run_program().stdout)

    def test_only_a_flag_that_differs_starts_a_new_game(self):
        same = [EASY, ("--colour", "white"), ("--variant", "chess"), ("--black", "easy"),
                ("--set", "ai.threads=2"), ("--personality", "balanced")]
        different = [("--difficulty", "normal"), ("--colour", "black"), ("--variant", "chess960"),
                     TWO_PEOPLE, ("--white", "easy"), ("--new",), ("--colour", "random")]
        left = self.play(["c4"], *EASY)[-1]
        for flags in same + different:
            with self.subTest(flags):
                self.play([], "--resume", left["id"])
                resumed = self.play([], *flags)[0]["id"] == left["id"]
                self.assertEqual(resumed, flags in same)

    def test_a_finished_game_is_not_resumed(self):
        self.play(FOOLS_MATE, *TWO_PEOPLE)
        self.assertEqual(self.play([])[0]["ply"], 0)

    def test_a_seed_repeats_the_coin_and_the_start(self):
        def launch(seed):
            state = self.play([], "--new", "--variant", "chess960", "--colour", "random", *EASY,
                              "--seed", seed)[0]
            return state["fen"], state["players"]["white"]

        games = [launch(seed) for seed in range(8)]
        self.assertEqual(games, [launch(seed) for seed in range(8)])
        self.assertEqual({white for _, white in games}, {"human", "computer"})

    def test_an_unknown_game_is_named(self):
        self.assertIn("nosuchgame", self.run_program("--resume", "nosuchgame", status=1).stderr)

    def test_a_position_can_come_on_standard_input(self):
        first, after = self.play(["4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e4"], "--fen", "-",
                                 *TWO_PEOPLE)
        self.assertEqual((len(first["legal"]), after["ply"]), (6, 1))


class UndoTest(ProgramTest):
    def test_undo_restores_everything_but_the_revision(self):
        moves = "e4 d5 exd5 c5 dxc6 Nf6 cxb7 e6 bxa8=Q Be7 Nf3 O-O".split()
        states = self.play(moves + ["undo"] * len(moves), *TWO_PEOPLE)
        revisions = [state.pop("revision") for state in states]
        self.assertEqual(revisions, sorted(set(revisions)))
        self.assertEqual(states, states[::-1])


class RecordTest(ProgramTest):
    def test_only_games_that_the_rules_ended_count(self):
        self.play(FOOLS_MATE + ["undo"], *TWO_PEOPLE)
        self.play(["Ra8#"], *TWO_PEOPLE, "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
        self.assertEqual(self.ask("stats"), [])
        self.play(FOOLS_MATE, *TWO_PEOPLE)
        self.assertEqual(self.ask("stats"), [
            {"variant": "chess", "opponent": "human", "white": 0, "black": 1, "draws": 0,
             "variant_title": "Chess", "opponent_title": "Two players"}])
        self.assertRegex(self.run_program("stats").stdout,
                         r"Chess +Two players +for White +0 +1 +0")
        self.assertEqual(self.ask("stats", "--profile", "guest"), [])

    def test_games_lists_exports_and_deletes(self):
        ended = self.play(FOOLS_MATE, *TWO_PEOPLE)[-1]
        going = self.play(["a3"], *TWO_PEOPLE)[-1]
        self.assertEqual([(game["id"], game["result"]) for game in self.ask("games")],
                         [(going["id"], "*"), (ended["id"], "0-1")])
        self.assertIn("1. f3 e5 2. g4 Qh4# 0-1", self.run_program("games", ended["id"]).stdout)
        self.run_program("games", "--delete", ended["id"])
        self.assertNotIn(ended["id"], self.run_program("games").stdout)


class SavingTest(ProgramTest):
    def test_the_slower_of_two_processes_is_shown_the_other_move(self):
        first = self.converse("--json", *TWO_PEOPLE)
        self.play(["d4"], "--resume", json.loads(first.hear())["id"])
        # It finds out when it saves, unless it has noticed already and now moves for Black.
        self.assertIn(first.ask("e4")["code"], ("stale_revision", "wrong_pattern"))
        self.assertEqual([move["san"] for move in first.ask("d5")["moves"]], ["d4", "d5"])

    def test_commands_that_only_look_store_nothing(self):
        for command in (["show", "e4"], ["perft", 2], ["best", *EASY], ["config"], ["plugins"]):
            self.run_program(*command)
        self.assertEqual(list(self.home.iterdir()), [])
