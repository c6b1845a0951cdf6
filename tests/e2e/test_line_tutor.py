"""The tutor in line mode."""
from harness import SCHOLARS_MATE, TWO_PEOPLE, ProgramTest
from sample_lesson import BEFORE_A_BLUNDER, MATE_IN_ONE, SAMPLE, SAMPLE_PATH

COACHED = ("--fen", BEFORE_A_BLUNDER, "--difficulty", "easy", "--set", "ui.coach=true")


class LineTutor(ProgramTest):
    def say(self, lines, *args, end="\n"):
        done = self.run_program(*args, typed="".join(line + end for line in lines))
        self.assertEqual(done.stderr, "")
        return done.stdout

    def assert_in_order(self, said, *parts):
        for part in parts:
            self.assertIn(part, said)
            said = said.partition(part)[2]

    def test_a_hint_gives_the_move_away_last(self):
        game = ("--fen", MATE_IN_ONE, *TWO_PEOPLE)
        self.assertNotIn("a8", self.say(["hint", "hint"], *game))
        said = self.say(["hint", "more", ""], *game)
        self.assert_in_order(said, "Marked: a1.", "Good: a1 to a8.")

    def test_a_windows_line_end_presses_no_button(self):
        self.assertNotIn("a8", self.say(["hint", "hint"], "--fen", MATE_IN_ONE, end="\r\n"))

    def test_the_coach_takes_a_blunder_back(self):
        self.assert_in_order(self.say(["g4", "", "fen"], *COACHED), "from g2 to g4", "Qh4#",
                             "take-back or an empty line", "taken back", BEFORE_A_BLUNDER)

    def test_the_coach_speaks_to_a_player_who_is_far_ahead(self):
        ahead = "1n4k1/5pp1/7p/8/8/2N2N2/PPP2PPP/R1BQ1RK1 w - - 0 1"
        self.assertIn("Qd7 loses a queen.", self.say(["Qd7"], "--fen", ahead, *COACHED[2:]))

    def test_a_mistake_is_reviewed_and_tried_again(self):
        said = self.say([*SCHOLARS_MATE, "review", "next-mistake", "retry", "a6", "g6", "back",
                         "moves", "close"], *TWO_PEOPLE)
        self.assert_in_order(said, "Nf6??", "Bad or dangerous: h5 to f7.", "h g f e d c b a",
                             "from a7 to a6", "Qxf7#", "from g7 to g6", "Nf6 (Blunder)",
                             "White wins")

    def test_json_has_the_view_only_for_the_tutor(self):
        start, hinted, moved = self.play(["hint", "", "Ra2"], "--fen", MATE_IN_ONE, *TWO_PEOPLE)
        self.assertEqual(hinted["view"]["card"]["kind"], "advice")
        self.assertFalse(hinted["view"]["card"]["busy"])
        self.assertNotIn("view", start | moved)

    def test_the_coach_never_holds_up_a_program(self):
        self.assertEqual([state["ply"] for state in self.play(["g4"], *COACHED)], [0, 2])

    def test_a_lesson_is_taken_by_ear(self):
        self.write(SAMPLE_PATH, SAMPLE)
        said = self.say(["", "e4", "next", "d4d8", "d8h8", "", "1", "2", "", "Ra2", "Ra1", "",
                         "lessons"], "learn", "sample")
        self.assert_in_order(said, "Sentence number 1 ", "4  . . . R . . . .", "White: rook d4.",
                             "Marked: b2.", "Arrows: d4 to d7.", "Point at e4.",
                             "Type the name of a square.", "Stars: d8, h8.", "Stars: h8.",
                             "  1. A bishop\n  2. A rook\n", "Look again.", "So it is.",
                             "h g f e d c b a", "One square short.", "That is mate.",
                             "and with it the whole chapter.", "1 of 1 in this chapter, and 1 of",
                             "Chess: Trials\n  sample: Sample (finished)")
        self.assertEqual(said.count("Take the stars."), 1)

    def test_a_board_of_points_has_no_squares(self):
        said = self.say(["z9", "e2", "e9", "next", *["skip"] * 3], "learn", "janggi-board")
        self.assert_in_order(said, "Type the name of a point.", "is no point", "Type a move")
        self.assertNotIn("square", said)

    def test_the_game_waits_for_a_lesson(self):
        self.write(SAMPLE_PATH, SAMPLE)
        said = self.say(["e4", "learn sample", "game", "e5", "moves"],
                        "--language", "ko", *TWO_PEOPLE)
        self.assert_in_order(said, "룩을 보세요.", "화살표: d4에서 d7까지.", "1. e4 e5")

    def test_an_unknown_lesson_leaves_the_game(self):
        _, refused, moved = self.play(["learn no-such", "e4"], *TWO_PEOPLE)
        self.assertIn("no-such", refused["detail"])
        self.assertEqual(moved["ply"], 1)
