"""Playing in the full screen: by mouse, by cursor keys and by typing."""
import re
import time
from pathlib import Path

from harness import FOOLS_MATE, REPETITION, SCHOLARS_MATE, TWO_PEOPLE, arrows
from terminal import ScreenTest

LANGUAGES = {"en": "White wins", "ko": "체크메이트"}
PROMOTION = ("--fen", "7k/P7/8/8/8/8/7p/K7 w - - 0 1", *TWO_PEOPLE)


class WholeGames(ScreenTest):
    def test_by_mouse(self):
        for language, ending in LANGUAGES.items():
            for size in (80, 23), (80, 24), (140, 45):
                with self.subTest(language=language, size=size):
                    screen = self.launch(*TWO_PEOPLE, "--language", language, size=size)
                    for ply, move in enumerate(SCHOLARS_MATE):
                        (screen.drag if ply % 2 else screen.click)(move[:2], move[2:])
                    screen.expect("Qxf7#", "1-0", ending, "+1")

    def test_by_cursor_keys(self):
        for language, ending in LANGUAGES.items():
            with self.subTest(language=language):
                screen = self.launch(*TWO_PEOPLE, "--language", language)
                screen.press("Tab")
                screen.expect_square("e2", "[▐P▌]")
                cursor = "e2"
                for move in SCHOLARS_MATE:
                    screen.press(*arrows(cursor, move[:2]), "Enter",
                                 *arrows(move[:2], move[2:]), "Space")
                    cursor = move[2:]
                screen.expect("Qxf7#", "1-0", ending)

    def test_by_typing_and_it_enters_the_record(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter(*FOOLS_MATE)
        screen.expect("Qh4#", "0-1")
        screen.expect_square("e1", "!K!")
        screen.enter("record")
        screen.expect("Wins  Losses  Draws")
        self.assertRegex(screen.text(), r"Two players +for White +0 +1 +0")

    def test_a_draw_stays_in_the_list_and_leaves_the_record_when_undone(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter(*REPETITION, "back")
        screen.expect("Looking back at 4. Ng1.", "½-½", "▸ Black")
        self.assertEqual([row["draws"] for row in self.ask("stats")], [1])
        screen.enter("last", "undo", "record")
        screen.expect("Nothing yet.")


class Moves(ScreenTest):
    def test_a_picked_piece_shows_where_it_can_go(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4", "d5")
        screen.expect_square("d5", "' p '")
        screen.expect_square("d7", "'   '")
        screen.click("e4")
        screen.expect_square("e4", ">P<")
        screen.expect_square("e5", "●")
        screen.expect_square("d5", "(p)")
        screen.press("Escape")
        screen.expect_square("e5", " ")

    def test_a_refusal_says_why_until_the_next_move(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.click("e7")
        screen.expect("The pawn on e7 is Black's.")
        screen.enter("e4")
        screen.expect_gone("is Black's")
        screen.drag("g8", "g6")
        screen.expect("A knight", "3.6)")

    def test_the_prompt_asks_for_a_move_only_where_one_can_be_played(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter(*FOOLS_MATE[:3], "back")
        screen.expect("Press End to play on")
        screen.press("End")
        screen.expect("Type a move")
        screen.enter(FOOLS_MATE[3])
        screen.expect("Press F2 for a new game")

    def test_a_frozen_piece_says_so_and_removes_itself(self):
        screen = self.launch("--variant", "ultima", *TWO_PEOPLE,
                             "--fen", "7k/8/8/3Pi3/8/8/8/K7 w - - 0 1")
        screen.expect_square("d5", "*P*")
        screen.click("d5")
        screen.expect("[Del] Self-removal", "Frozen by the immobilizer")
        screen.press("DC")
        screen.expect("Black to move.")
        screen.expect_gone("♙")

    def test_an_ultima_piece_shows_its_captures_and_an_enemy_its_help(self):
        screen = self.launch("--variant", "ultima", *TWO_PEOPLE,
                             "--fen", "7k/8/8/8/L1p1w3/8/8/K7 w - - 0 1")
        screen.click("e4")
        screen.expect("Black withdrawer: Takes")
        screen.click("a4")
        screen.expect_square("d4", "◆")
        screen.expect("◆ d4 × c4, f4 g4 h4 × c4 e4")

    def test_the_prompt_can_be_edited(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.write("nonsense\x15Nf한\x7f3\r")
        screen.expect_square("f3", "N")

    def test_castling_is_the_king_moving_two_squares(self):
        screen = self.launch("--fen", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", *TWO_PEOPLE)
        screen.drag("e1", "g1")
        screen.expect("O-O")
        screen.expect_square("f1", "R")

    def test_promotion_can_be_cancelled_clicked_or_typed(self):
        screen = self.launch(*PROMOTION)
        screen.click("a7", "a8")
        screen.click_on("Cancel")
        screen.expect_gone("Choose a piece")
        screen.expect_square("a7", "▐P▌")
        screen.click("a7", "a8")
        screen.click_on("knight")
        screen.expect("a8=N")
        screen.drag("h2", "h1")
        screen.write("r")
        screen.expect("h1=R+")

    def test_a_click_between_two_destinations_plays_neither(self):
        screen = self.launch(*TWO_PEOPLE)
        x, y = screen.square("e4")
        screen.click("e2")
        screen.click_cell((x, y + 1))
        screen.click_cell((x, y - 1))
        screen.expect_square("e4", "P")

    def test_the_computer_answers_and_undo_takes_back_the_pair(self):
        screen = self.launch("--difficulty", "easy")
        screen.enter("e4")
        screen.expect_square("e4", " ▐P▌ ")
        screen.click_on("Undo")
        screen.expect_square("e2", "P")
        screen.expect("Your move.")
        screen.press("C-r")
        screen.expect_square("e4", "P")

    def test_stepping_through_the_moves(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4", "e5", "Nf3")
        screen.expect_square("f3", "N")
        screen.press("PageUp")
        screen.expect_square("g1", "N")
        screen.press("Home")
        screen.expect_square("e2", "P")
        screen.click_on("e5")
        screen.expect_square("e5", "p")
        screen.click_on("»")
        screen.expect_square("f3", "N")

    def test_black_starts_at_the_bottom_and_the_board_flips(self):
        screen = self.launch("--colour", "black", "--difficulty", "easy")
        self.assertLess(screen.square("a1")[1], screen.square("a8")[1])
        screen.press("F4")
        screen.expect("a    b    c")
        self.assertGreater(screen.square("a1")[1], screen.square("a8")[1])


class Clocks(ScreenTest):
    def test_a_clock_warns_and_falls_with_no_key_pressed(self):
        screen = self.launch(*TWO_PEOPLE, "--clock", "0.02+0", NO_COLOR=1)
        screen.expect("0:01.2")
        screen.enter("e4")
        screen.expect("1-0", "!0:00.0")

    def test_a_running_clock_is_drawn_again_unasked(self):
        screen = self.launch(*TWO_PEOPLE, "--clock", "30+0")
        screen.enter("e4")
        screen.expect("29:")
        seen = set()
        screen.until(lambda: seen.update(re.findall(r"29:\d\d", screen.text())) or len(seen) > 1,
                     "another time")

    def test_a_board_with_no_running_clock_never_wakes(self):
        screen = self.launch(*TWO_PEOPLE, "--clock", "5+0")
        screen.expect("5:00")
        status = Path(f"/proc/{screen.property('pane_pid')}/status")

        def sleeps_on():
            before = re.findall(r"ctxt_switches.*", status.read_text())
            time.sleep(1.1)
            return before == re.findall(r"ctxt_switches.*", status.read_text())
        screen.until(sleeps_on, "a second's sleep")
