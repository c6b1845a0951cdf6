"""Analysis in the window: the tree, shapes, the engine's lines, the explorer and the library."""
from harness import TWO_PEOPLE
from window import WindowTest

FIRST_MOVE = 24, 16  # where it stands in the tree, in pixels


class StudyTest(WindowTest):
    def analyse(self, *moves, lines=0):
        self.write(self.settings_file, f"[ai]\ndifficulty = easy\n[analysis]\nlines = {lines}\n")
        self.play(moves, *TWO_PEOPLE)
        window = self.launch()
        window.click_on("Analyse")
        window.expect("Analysis:")
        return window

    def expect_stored(self, window, text):
        game = self.ask("games")[0]["id"]
        window.until(lambda: text in " ".join(self.run_program("games", game).stdout.split()),
                     f"{text!r} stored")


class Tree(StudyTest):
    def test_a_recorded_game_is_shown_whole_and_stepped_through_by_bare_keys(self):
        game = self.write("game.pgn", "{<b>Mine</b> & yours} 1. e4?! (1. d4 d5 (1... f5 2. g3 "
                          "(2. c4 g6 (2... e6 3. g3) 3. h4)) 2. c4) 1... e5 {Even} 2. Nf3 *")
        window = self.launch("--pgn", game)
        window.expect_tree("<b>Mine</b> & yours", "1. e4?!", "1. d4 d5", "1... f5 2. g3",
                           "2. c4 g6 (2... e6 3. g3) 3. h4", "2. c4", "1... e5 Even 2. Nf3")
        window.press("Home", "Right")
        window.expect("Moves: White pawn from e2 to e4. Dubious move.")
        window.press("Down", "Right", "Right")
        window.expect_square("c4", "white pawn")
        window.expect_square("d5", "black pawn")

    def test_a_variation_is_made_annotated_deleted_and_brought_back(self):
        window = self.analyse("e4", "e5")
        window.press("Left")
        window.drag("c7", "c5")
        window.expect_tree("1. e4 e5", "1... c5")
        window.open_dialog("ctrl+semicolon")
        window.enter("Sharp & <i>new")
        window.expect_dialogs(0)
        window.expect_tree("1. e4 e5", "1... c5 Sharp & <i>new")
        window.press("ctrl+Delete")
        window.expect_tree("1. e4 e5")
        window.press("ctrl+z", "ctrl+l")
        window.enter("Nf3")
        window.expect_tree("1. e4 e5", "1... c5 Sharp & <i>new 2. Nf3")
        window.click_on("Back to the game")
        window.expect_square("e5", "black pawn")
        self.assertEqual(self.stored_moves(), ["e4", "e5"])

    def test_a_click_goes_to_a_move_and_its_menu_gives_it_a_sign(self):
        window = self.analyse("e4", "e5")
        window.click_in(window.tree(), *FIRST_MOVE, button=3)
        window.expect_square("e5", "empty")
        window.until(lambda: window.button("!!").has_state("focused"), "the move's menu")
        window.press("Return")
        window.expect_tree("1. e4!! e5")

    def test_shapes_are_drawn_with_the_secondary_button_the_pencil_and_the_keys(self):
        window = self.analyse("e4")
        window.drag("g8", "f6", button=3)
        self.expect_stored(window, "[%cal Gg8f6]")
        start = window.tab_to_board()
        window.press("r", "Up", "r")
        self.expect_stored(window, f"Gg8f6,R{start}{start[0]}{int(start[1]) + 1}")
        window.click_on("Draw arrows and circles")
        window.click("d7")
        self.expect_stored(window, "[%csl Gd7]")

    def test_a_position_is_set_up_and_analysed(self):
        window = self.launch("--difficulty", "easy")
        window.open_dialog("ctrl+e")
        window.click_widget(window.button("Analyse"))
        window.expect_dialogs(0)
        window.drag("d2", "d4")
        window.drag("g8", "h6")
        window.expect_tree("1. d4 Nh6")


class Engine(StudyTest):
    def test_a_line_has_its_idea_and_is_looked_into_and_added(self):
        window = self.analyse("f3", "e5", "g4", lines=1)
        window.expect("#-1", "White's chances: 0%", "mate")
        window.click_on("2... Qh4#")
        window.expect_square("h4", "black queen")
        window.click_on("Add to the tree")
        window.until(lambda: "Qh4#" in window.tree().content(), "the line kept")
        window.press("ctrl+z")
        window.expect_tree("1. f3 e5 2. g4")
        window.expect("2... Qh4#")
        window.click_on("Add this line to the moves")
        window.until(lambda: "Qh4#" in window.tree().content(), "the line added")
        window.click_on("Engine")
        window.expect_gone("White's chances")

    def test_the_position_is_saved_as_a_picture(self):
        self.env["LSAN_OPTIONS"] = "detect_leaks=0"  # GTK's file chooser leaks
        window = self.analyse("e4")
        window.choose_in_menu("Files and clipboard")
        window.choose_in_open_menu("Save the position as a picture")
        window.name_file(self.home / "mine.svg", "Save")
        window.expect("Saved as mine.svg")
        self.assertIn("<svg", (self.home / "mine.svg").read_text())


class Library(StudyTest):
    def setUp(self):
        super().setUp()
        games = [("Ann", "1. d4 d5 1-0"), ("<b>Bo", "1. d4 f5 0-1"), ("Cy", "1. c4 e5 1-0")]
        self.ask("games", "--import", self.write("club.pgn", "".join(
            f'[White "{name}"]\n[Black "Di"]\n\n{moves}\n\n' for name, moves in games)))

    def test_typing_in_the_list_searches_it(self):
        window = self.launch("--new", *TWO_PEOPLE)
        window.open_dialog("ctrl+g")
        window.expect("Ann", "Cy")
        window.write("<b>bo")
        window.expect_gone("Ann")
        window.expect_gone("Cy")
        window.press("Return")
        window.expect_dialogs(0)
        window.expect_square("f5", "black pawn")

    def test_the_explorer_plays_a_move_and_lists_its_games(self):
        window = self.launch("--new", *TWO_PEOPLE)
        window.click_on("Analyse")
        window.click_on("Explorer")
        window.click_on("d4. Games: 2. White won 1, Black won 1, drawn 0.")
        window.expect_tree("1. d4")
        window.expect("f5. Games: 1.")
        window.click_on("Games")
        window.expect_dialogs(1)
        window.expect("Ann", "<b>Bo")
        self.assertNotIn("Cy", window.text())
