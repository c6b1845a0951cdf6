"""Another game from a position of one that stays whole."""
from harness import FOOLS_MATE, TWO_PEOPLE, ProgramTest


def sans(state):
    return [move["san"] for move in state["moves"]]


class PlayFromHere(ProgramTest):
    def setUp(self):
        super().setUp()
        self.game = self.play(FOOLS_MATE, *TWO_PEOPLE)[-1]["id"]
        self.before = self.kept()

    def kept(self):
        return self.run_program("games", self.game).stdout, self.ask("stats")

    def test_the_original_keeps_its_result_and_its_place_in_the_record(self):
        state = self.play(["back", "back", "play-from-here", "g4", "Qh4"],
                          "--resume", self.game)[-1]
        self.assertNotEqual(state["id"], self.game)
        self.assertEqual((state["ply"], state["result"]), (4, "0-1"))
        self.assertEqual(self.kept(), self.before)

    def test_the_computer_takes_the_other_side_and_clocks_start_afresh(self):
        form = "play-from-here opponent=computer difficulty=easy clock=5+3"
        *_, opened, moved = self.play(["first", "next", form, "d5"], "--resume", self.game)
        self.assertEqual(opened["players"], {"white": "computer", "black": "human"})
        self.assertEqual(opened["clock"], {"white": 300_000, "black": 300_000, "running": None})
        self.assertEqual((sans(moved)[:2], moved["clock"]["running"]), (["f3", "d5"], "black"))

    def test_after_a_recorded_game_or_a_study_the_opponent_is_the_usual_one(self):
        pgn = self.write("club.pgn", "1. e4 e5 2. Nf3 1-0")
        for lines, args in ((["new"], ["--pgn", pgn]), (["back", "play-from-here"], ["--pgn", pgn]),
                            (["position", "new"], ["--resume", self.game])):
            self.assertEqual(self.play(lines, *args)[-1]["players"],
                             {"white": "human", "black": "computer"})

    def test_a_mated_position_is_refused(self):
        self.assertEqual(self.play(["play-from-here"], "--resume", self.game)[-1]["code"],
                         "game_over")
        self.assertEqual(len(self.ask("games")), 1)
