"""Opening a PGN file in the terminal."""
from terminal import ScreenTest


def game(number, moves="1. e4 e5"):
    return f'[White "W{number}"]\n[Black "B{number}"]\n\n{moves} *\n\n'


class ManyGames(ScreenTest):
    def setUp(self):
        super().setUp()
        games = [game(1), game(2, "1. e4 Ke3"), game(3, "1. d4 {Solid \x1b[2J and slow}")]
        self.file = self.write("many.pgn", "".join(games + [game(n) for n in range(4, 205)]))

    def test_the_screen_offers_a_choice(self):
        screen = self.open_terminal("exec " + self.command("--pgn", self.file))
        screen.expect("Choose a game", "W3 - B3")
        screen.press("Down", "Enter")
        screen.expect("many.pgn:9")
        screen.press("Down", "Enter")
        screen.expect_square("d4", "P")
        screen.expect("Solid", "and slow")

        screen.press("F6")
        screen.click_on("PGN file")
        screen.expect("Choose a game")
        screen.click_on("[ More ]")
        screen.expect("201. W201")

    def test_line_mode_offers_a_choice(self):
        said = self.run_program("--pgn", self.file, typed="3\nd5\nmoves\n").stdout
        self.assertIn("3. W3 - B3", said)
        self.assertIn("1. d4 d5", said)
        self.assertNotIn("\x1b", said)
