"""The tutor on a wide board, in a game with its own words, a pass and an end on points."""
import re

from harness import ROOT, TWO_PEOPLE, ProgramTest
from test_catalogs import messages_in, sources_by_folder, translations_in

KOREAN = ("--language", "ko")
MATE_IN_ONE = "4k4/R8/9/9/9/7R1/4P4/9/4K4/9 w - - 0 1"
SOLDIER_TAKES = "9/4k4/9/9/4p4/p8/R8/9/3K5/9 b - - 0 1"
CHO_LEADS = "3k5/9/7n1/9/9/9/9/9/4K4/R8 b - - 0 1"
HAN_LEADS = "3k5/9/r6n1/9/9/9/9/2N5R/4K4/9 b - - 0 1"


def game(fen):
    return ("--variant", "janggi", "--fen", fen, *TWO_PEOPLE)


class JanggiTutor(ProgramTest):
    def assert_says(self, lines, args, *parts):
        done = self.run_program(*args, typed="".join(line + "\n" for line in lines))
        self.assertEqual(done.stderr, "")
        said = done.stdout
        for part in parts:
            self.assertIn(part, said)
            said = said.partition(part)[2]

    def test_a_hint_is_in_the_words_of_the_game(self):
        asked = ["hint", "more", "more"]
        self.assert_says(asked, game(MATE_IN_ONE), "the chariot on h5",
                         "Rh5-h10# is checkmate: the general on e10")
        self.assert_says(asked, (*KOREAN, *game(MATE_IN_ONE)), "1수 외통", "68의 차",
                         "68차18은 외통입니다. 15의 궁은")

    def test_check_and_mate_are_announced_in_them(self):
        self.assert_says(["h5e5"], (*KOREAN, *game(MATE_IN_ONE)), "장군.")
        self.assert_says(["h5h10"], (*KOREAN, *game(MATE_IN_ONE)), "외통.")

    def test_hans_soldier_has_its_own_name(self):
        self.assert_says(["hint", "more"], (*KOREAN, *game(SOLDIER_TAKES)), "61의 병")

    def test_a_hint_to_pass_gives_the_points(self):
        self.assert_says(["d10e10", "hint", "more", "more"], game(CHO_LEADS),
                         "No piece has to move.", "Cho can pass, and win by points",
                         "Cho has 13 points, and Han has 6.5.")

    def test_a_review_faults_a_losing_pass(self):
        played = ["d10e10", "pass", "review", "next-mistake"]
        self.assert_says(played, game(HAN_LEADS), "pass?", "Passing loses the game.",
                         "Cho has 18 points, and Han has 19.5.")
        self.assert_says(played, (*KOREAN, *game(HAN_LEADS)), "한수쉼?", "초는 18점, 한은 19.5점")

    def test_the_graph_of_a_review_is_chos(self):
        said = self.run_program("review", "--variant", "janggi", "a4b4", "a7b7").stdout
        self.assertIn("Cho's chances", said)

    def test_a_puzzle_is_solved_by_a_pass(self):
        self.assert_says(["pass", "a7b7", "review", *["next-mistake"] * 2, "retry", "pass"],
                         ("--variant", "janggi", *TWO_PEOPLE), "Han played Pa7-b7", "Solved!")

    def test_a_lesson_takes_a_pass_only_as_an_answer(self):
        self.assert_says(["hint", "hint", "hint", "pass"], ("learn", "janggi-pass"),
                         "No piece has to move.", "Choose Pass.", "So there is no zugzwang.")
        self.assert_says(["pass", "e2e3"], ("learn", "janggi-general"), "Move a piece.",
                         "There is no castling.")

    def test_a_pass_that_loses_is_no_defence(self):
        self.assert_says(["skip", "pass", "e2d2"], ("learn", "janggi-facing"),
                         "That loses the game by points", "The game goes on.")

    def test_points_are_picked_by_their_korean_names(self):
        self.assert_says(["95", "e9", "next", "skip", "56"], (*KOREAN, "learn", "janggi-board"),
                         "1곳 남았습니다", "몰아넣으면 이깁니다", "가로줄 5, 세로줄 6이 만나는 56")

    def test_what_janggi_rewords_is_said_by_the_host_or_the_tutor(self):
        said = messages_in([source for folder, sources in sources_by_folder().items()
                            if str(folder).startswith(("host", "plugins/tutor"))
                            for source in sources])
        reworded = messages_in([ROOT / "plugins/janggi/own_words.h"])
        self.assertTrue(reworded)
        self.assertEqual(set(reworded) - set(said), set())

    def test_no_advice_that_janggi_can_get_has_a_word_of_chess(self):
        own = translations_in("plugins/janggi/po/ko.po")
        never_in_janggi = re.compile("pawn|castles|back.rank|open file", re.IGNORECASE)
        for english, korean in translations_in("plugins/tutor/advice/po/ko.po").items():
            if not never_in_janggi.search(english):
                self.assertNotRegex(english, r"\b(king|square)")
                self.assertNotRegex(own.get(english, korean),
                                    "체크|메이트|킹|칸|핀|포크|스큐어|디스커버드")
