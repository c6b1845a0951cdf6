"""Progress: as a command, in line mode and on the full screen."""
from rated import history, value_line
from sample_puzzles import ALONE, PUZZLES
from terminal import ScreenTest


def game(white, black, moves, result, more=""):
    tags = f'[White "{white}"]\n[Black "{black}"]\n[Result "{result}"]\n{more}'
    return f"{tags}\n{moves} {result}\n\n"


def finding(cost):
    return f"{{[%review 0.9|xx|mistake 0 0 500 {cost} ||||||]}}"


class Progress(ScreenTest):
    def store_games(self, *games):
        text = value_line("me/ann", "yes") + '%Rookery {"kind": "end"}\n\n' + "".join(games)
        self.ask("games", "--import", self.write("games.pgn", text))

    def rows(self, kind, *args):
        return [{name: value for name, value in row.items() if name != "kind"}
                for row in self.ask("progress", *args) if row["kind"] == kind]

    def test_a_newcomer_is_told_what_would_fill_it(self):
        said = self.run_program("progress").stdout
        self.assertRegex(said, r"Against the computer +a first guess +1000\n")
        for words in ("review a game of yours", "play a game to its end", "try some puzzles"):
            self.assertIn(words, said)
        self.assertNotIn("|", said)

    def test_openings_count_my_finished_games_by_family_and_colour(self):
        names = self.write("names.pgn", '[Opening "Sicilian defence"]\n\n1. e4 c5 *\n\n'
                           '[Opening "Sicilian"]\n[Variation "closed"]\n\n1. e4 c5 2. Nc3 *\n')
        self.store_games(game("Ann", "Bo", "1. e4 c5", "1-0"), game("Ann", "Bo", "1. e4 c5", "*"),
                         game("ANN", "Cy", "1. e4 c5 2. Nc3", "1/2-1/2"),
                         game("Bo", "Ann", "1. e4 c5", "1-0"), game("Bo", "Cy", "1. e4 c5", "1-0"),
                         game("Bo", "Ann", "1. a3", "0-1"))
        rows = self.rows("opening", "--set", f"files.openings={names}")
        self.assertEqual([list(row.values()) for row in rows],
                         [["Sicilian defence", "white", 1, 1, 0], ["1. a3", "black", 1, 0, 0],
                          ["Sicilian defence", "black", 0, 0, 1]])
        self.assertEqual(self.rows("opening", "--variant", "janggi"), [])

    def test_accuracy_is_of_my_moves_in_stored_reviews_of_any_release(self):
        middle = '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 13"]\n'
        ending = '[FEN "4k3/7p/8/8/8/8/P7/4K3 w - - 0 1"]\n'
        self.store_games(
            game("Ann", "Bo", f"1. e4 {finding(0)} e5 {finding(900)} 2. d4 {finding(300)}", "*"),
            game("Bo", "Ann", f"13. e4 {finding(0)} e5 {finding(300)}", "*", middle),
            game("Ann", "Bo", f"1. a4 {finding(0)}", "*", ending))
        self.assertEqual([list(row.values()) for row in self.rows("phase")],
                         [["opening", 2, 50], ["middlegame", 1, 25], ["endgame", 1, 100]])

    def test_a_review_on_the_board_fills_it(self):
        self.play(["e4", "review"], "--difficulty", 400)
        self.assertEqual([row["moves"] for row in self.rows("phase")], [1])

    def test_only_the_latest_games_are_read(self):
        self.store_games(*(game("Ann", f"P{i}", "1. a3", "1-0") for i in range(1001)))
        self.assertEqual(self.rows("opening")[0]["wins"], 1000)
        self.assertIn("(last 1000 games)", self.run_program("progress").stdout)

    def test_the_weakest_themes_have_a_button_that_trains_them(self):
        self.ask("puzzles", "--import", self.write("in.csv", PUZZLES), *ALONE)
        self.play(["Ra8"], "puzzles", "mates", *ALONE)
        self.assertNotIn("train-weakest", self.run_program(*ALONE, typed="progress\n").stdout)
        self.play(["h3"], "puzzles", "fork1", *ALONE)
        self.assertEqual(self.rows("theme", *ALONE), [{"name": "fork", "tried": 1, "solved": 0}])
        card = self.play(["train-weakest"], *ALONE)[-1]["view"]["card"]
        self.assertEqual(card["lesson"], "puzzles/chess960/weakest/fork1")
        screen = self.launch(*ALONE)
        screen.enter("progress")
        screen.expect("Train weakest themes")
        screen.press("Enter")
        screen.expect("You have met this one")

    def test_the_graph_is_drawn_in_characters(self):
        self.ask("games", "--import", self.write("history.pgn", history(40, 200)))
        games, puzzles = self.rows("rating")
        self.assertEqual((len(games["history"]), len(puzzles["history"])), (40, 200))
        self.assertEqual(games["rating"], games["history"][-1]["rating"])
        for said in (self.run_program("progress"), self.run_program(typed="progress\n")):
            self.assertRegex(said.stdout, r"(?m)^1200 \|.*\*")
            self.assertRegex(said.stdout, r"2026-12-0\d +2027-01-0\d\n +\* Against the computer +o")
        screen = self.launch("--difficulty", "easy")
        screen.enter("progress")
        screen.expect("Progress: Chess", "1200 ┤", "~~ Puzzles", str(games["rating"]))
