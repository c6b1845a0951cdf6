"""Playing in the window: by dragging, by clicking and from the keyboard."""
from harness import REPETITION, SCHOLARS_MATE, TWO_PEOPLE, arrows
from window import WindowTest

PROMOTION = ("--fen", "7k/P7/8/8/8/8/7p/K7 w - - 0 1", *TWO_PEOPLE)


class WholeGames(WindowTest):
    def test_by_dragging_and_clicking_and_it_enters_the_record(self):
        window = self.launch(*TWO_PEOPLE, animated=True)
        for ply, move in enumerate(SCHOLARS_MATE):
            (window.drag if ply % 2 else window.click)(move[:2], move[2:])
        window.expect("Qxf7#", "White wins", "+1")
        window.expect_square("e8", "black king", "check")
        self.assertEqual([row["white"] for row in self.ask("stats")], [1])

    def test_by_cursor_keys_in_korean(self):
        window = self.launch(*TWO_PEOPLE, "--language", "ko")
        cursor = window.tab_to_board()
        for move in SCHOLARS_MATE:
            window.press(*arrows(cursor, move[:2]), "Return", *arrows(move[:2], move[2:]), "space")
            cursor = move[2:]
        window.expect("Qxf7#", "체크메이트")
        window.expect_square("f7", "퀸")

    def test_a_draw_stays_under_the_moves_while_looking_back(self):
        game = self.play(REPETITION, *TWO_PEOPLE)[-1]["id"]
        window = self.launch("--resume", game)
        window.press("alt+Left")
        window.expect("Looking back at 4. Ng1.", "½-½")
        self.assertFalse(window.is_enabled("Undo"))
        window.press("alt+End", "ctrl+z")
        window.expect_gone("½-½")


class Moves(WindowTest):
    def test_every_square_has_a_spoken_name_and_the_board_flips(self):
        window = self.launch(*TWO_PEOPLE)
        names = {name: window.square(name).name()
                 for name in (file + rank for file in "abcdefgh" for rank in "12345678")}
        self.assertEqual([names["e2"], names["d8"], names["e4"]],
                         ["e2, white pawn", "d8, black queen", "e4, empty"])
        self.assertGreater(window.square("a1").box().y, window.square("a8").box().y)
        window.press("ctrl+f")
        window.until(lambda: window.square("a1").box().y < window.square("a8").box().y, "a flip")
        window.drag("g1", "f3")
        window.expect_square("f3", "white knight")

    def test_a_refusal_says_why_until_the_next_move(self):
        window = self.launch(*TWO_PEOPLE)
        window.click("e7")
        window.expect("The pawn on e7 is Black's.")
        window.drag("e2", "e4")
        window.expect_gone("is Black's")
        window.drag("g8", "g6")
        window.expect("A knight jumps in an L")
        window.expect_square("g8", "black knight")

    def test_a_typed_move_is_stepped_through_and_undone(self):
        window = self.launch(*TWO_PEOPLE)
        window.press("ctrl+l")
        window.enter("e4", "e5")
        window.expect_square("e5", "black pawn")
        window.press("alt+Left")
        window.expect_square("e5", "empty")
        window.press("alt+End")
        window.expect_square("e5", "black pawn")
        window.press("ctrl+z")
        window.expect_square("e5", "empty")
        self.assertEqual(self.stored_moves(), ["e4"])

    def test_a_refused_move_leaves_the_field_with_its_refusal(self):
        window = self.launch(*TWO_PEOPLE)
        window.press("ctrl+l")
        window.enter("e4", "Ng6")
        window.expect("A knight")
        window.press("ctrl+z")
        window.expect_square("e4", "empty")
        window.press("End")
        window.enter("d4")
        window.expect_square("d4", "white pawn")

    def test_promotion_can_be_cancelled_or_chosen(self):
        window = self.launch(*PROMOTION)
        window.click("a7", "a8")
        window.expect("knight")
        window.press("Escape")
        window.expect_gone("knight")
        window.expect_square("a7", "white pawn")
        window.drag("a7", "a8")
        window.click_on("knight")
        window.expect("a8=N")
        self.assertEqual(self.stored_moves(), ["a8=N"])

    def test_an_ultima_leaper_takes_what_it_jumps(self):
        window = self.launch("--variant", "ultima", *TWO_PEOPLE,
                             "--fen", "7k/8/8/8/L1p1w3/8/8/K7 w - - 0 1")
        window.click("e4")
        window.expect("Black withdrawer: Takes a neighbour")
        window.click("a4")
        window.expect("Takes the enemies that it jumps.")
        window.click("d4")
        window.expect_square("c4", "empty")
        window.expect_square("d4", "white long leaper")


class Computer(WindowTest):
    def test_it_answers_and_undo_takes_back_the_pair(self):
        window = self.launch("--difficulty", "easy")
        window.drag("e2", "e4")
        window.until(lambda: self.stored_plies() == [2], "the answer")
        window.expect(self.stored_moves()[1])
        window.press("ctrl+z")
        window.expect_square("e2", "white pawn")
        self.assertEqual(self.stored_moves(), [])
