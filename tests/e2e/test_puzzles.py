"""Puzzles in line mode, their import, and the backup."""
import csv
import io
import re
import sqlite3
from contextlib import closing

from harness import SCHOLARS_MATE, TWO_PEOPLE, ProgramTest
from sample_puzzles import ALONE, HEADER, PUZZLES, ROWS


def puzzle_id(card):
    return card["lesson"].split("/")[-1]


class PuzzleTest(ProgramTest):
    def import_text(self, text, status=0):
        return self.ask("puzzles", "--import", self.write("in.csv", text), *ALONE, status=status)

    def listed(self, *args):
        return self.ask("puzzles", "--list", *ALONE, *args)

    def cards(self, lines, *args):
        """The card at the start, and after each line."""
        return [answer["view"]["card"] for answer in self.play(lines, "puzzles", *ALONE, *args)]

    def forget_everything(self):
        for path in self.store.parent.iterdir():
            path.unlink()


class Solving(PuzzleTest):
    def setUp(self):
        super().setUp()
        self.import_text(PUZZLES)

    def test_the_opponent_answers_and_the_end_gives_the_reason(self):
        start, middle, end = self.cards(["Re8", "Rxe8"], "00008")
        self.assertEqual((start["title"], start["text"]),
                         ("Puzzle 1", "Find the best move for White."))
        self.assertEqual(middle["feedback"], "Right. Black answers Rxe8. Go on.")
        self.assertRegex(end["feedback"], r"^Solved! Re8\+ forces mate in 2, on the back rank\..*"
                                          r"Rated 900: Mate in 2\. "
                                          r"Your puzzle rating: 1\d+ \(\+\d+\)\.$")

    def test_any_mate_solves(self):
        self.assertRegex(self.cards(["Rb8"], "mates")[-1]["feedback"], r"^Solved! Rb8# .*\(\+\d+\)")

    def test_a_slower_mate_costs_nothing(self):
        _, slower, end = self.cards(["Rc1", "Rh8"], "12e34")
        self.assertEqual(slower["feedback"], "Rc1 wins too, but there is a faster way.")
        self.assertRegex(end["feedback"], r"\(\+\d+\)\.$")

    def test_a_wrong_try_is_explained_and_taken_back_and_fails_the_puzzle(self):
        _, wrong, _, end = self.cards(["Nf6+", "Nc7", "Nxa8"], "fork1")
        self.assertEqual(wrong["tone"], "bad")
        self.assertIn("better move than Nf6+", wrong["feedback"])
        self.assertNotIn("c7", wrong["feedback"])
        self.assertRegex(end["feedback"], r"^Solved! .*fork.*\(-\d+\)\. It comes back tomorrow\.$")

    def test_hints_give_the_idea_then_the_piece_then_the_move(self):
        _, idea, piece, move = (card["feedback"] for card in self.cards(["hint"] * 3, "fork1"))
        self.assertIn("fork", idea)
        self.assertNotIn("d5", idea)
        self.assertEqual((piece, move), ("Look at the piece on d5.", "Try Nc7+."))

    def test_leaving_after_a_hint_counts_and_only_the_first_attempt_is_rated(self):
        self.cards(["hint"], "mates")
        start, end = self.cards(["Ra8"], "mates")
        self.assertIn("met this one before", start["text"])
        self.assertNotIn("rating", end["feedback"])
        self.assertIn("comes back tomorrow", end["feedback"])

    def test_the_solution_can_be_asked_for(self):
        self.assertRegex(self.cards(["solution"], "fork1")[-1]["feedback"],
                         r"^The solution: Nc7\+, Kd7, Nxa8\. .*\(-\d+\)")

    def test_its_position_can_be_analysed_once_it_is_over(self):
        start, early, _, study = self.play(["analyse", "solution", "analyse"],
                                           "puzzles", "fork1", *ALONE)
        self.assertEqual(early["code"], "forbidden")
        self.assertNotEqual(study["id"], start["id"])
        self.assertEqual(study["fen"], start["fen"])

    def test_a_puzzle_for_black_is_analysed_from_blacks_side(self):
        self.import_text("black,rr4k1/8/8/8/8/8/5PPP/7K w - - 0 1,h1g1 a8a1,900,,,,mateIn1")
        *_, board = self.play(["solution", "analyse", "board"], "puzzles", "black", *ALONE)
        self.assertIn("h g f e d c b a", board["text"])

    def test_every_puzzle_comes_once_before_any_comes_again(self):
        ids = [puzzle_id(card) for card in self.cards(["solution", "next"] * len(ROWS))[::2]]
        self.assertEqual(sorted(ids[:-1]), sorted(row[0] for row in ROWS))
        self.assertIn(ids[-1], ids[:-2])

    def test_the_title_counts_the_puzzles_of_a_sitting(self):
        cards = self.cards(["solution", "next"], "mates", "--set", "ui.language=ko")
        self.assertEqual([card["title"] for card in cards], ["퍼즐 1", "퍼즐 1", "퍼즐 2"])

    def test_a_failed_puzzle_comes_first_once_it_is_due(self):
        self.cards(["solution"], "12e34")
        self.assertNotEqual(puzzle_id(self.cards([])[0]), "12e34")
        with closing(sqlite3.connect(self.store)) as store, store:
            store.execute("UPDATE profile_values SET value = 'at=1 first=0 streak=0 due=2'"
                          " WHERE name = 'puzzle/chess960/12e34'")
        start, end = self.cards(["Rh8"])
        self.assertEqual(puzzle_id(start), "12e34")
        self.assertIn("comes back in 3 days", end["feedback"])

    def test_a_theme_is_chosen_on_the_command_line_or_from_a_game(self):
        self.assertEqual(self.cards([], "--theme", "fork")[0]["title"], "Puzzle 1 · Fork")
        game, _, puzzle, back = self.play(["help train", "train fork", "game"], *ALONE, *TWO_PEOPLE)
        self.assertEqual(puzzle["view"]["card"]["lesson"], "puzzles/chess960/fork/fork1")
        self.assertEqual(back["id"], game["id"])

    def test_the_weakest_themes_can_be_asked_for(self):
        self.cards(["solution"], "mates")
        self.assertEqual(puzzle_id(self.cards([], "--theme", "weakest")[0]), "12e34")

    def test_what_is_not_there_is_refused_before_a_board_opens(self):
        for args in (["nope"], ["--theme", "nope"], ["--theme", "mine"]):
            self.assertEqual(self.ask("puzzles", *ALONE, *args, status=1)["code"], "not_found")

    def test_the_list_has_the_solver_to_move(self):
        self.assertEqual(self.listed("--limit", 1), [{
            "id": "00008", "fen": "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 1 2", "rating": 900,
            "moves": ["e2e8", "c8e8", "e1e8"], "themes": ["mateIn2", "short"]}])
        self.assertEqual([each["id"] for each in self.listed("--theme", "fork")], ["fork1"])

    def test_damaged_imports_leave_the_mined_puzzles(self):
        self.write(f"{self.store}-puzzles", "no database" * 1000)
        self.write(".local/share/rookery/puzzles/chess960.csv", ",".join(ROWS[1]))
        self.assertEqual(puzzle_id(self.cards([])[0]), "mates")
        self.assertIn("Delete", self.import_text(PUZZLES, status=1)["detail"])


class Importing(PuzzleTest):
    def test_a_file_that_a_spreadsheet_saved_again_gives_the_same_puzzles(self):
        self.assertEqual(self.import_text(PUZZLES), {"stored": len(ROWS), "known": 0, "bad": 0})
        usual = self.listed()
        numbers = {"00008": "8", "12e34": "1,20E+35"}
        saved = io.StringIO()
        csv.writer(saved, delimiter=";", quoting=csv.QUOTE_ALL).writerows(
            each for row in ROWS
            for each in ([numbers.get(row[0], row[0]), *row[1:]], [""] * 10, []))
        in_one_cell = "".join(f'"{line}";;\n' for line in PUZZLES.splitlines())
        turned = "".join("\t".join(row[::-1]) + "\n" for row in [HEADER, *ROWS])
        for text in ("\ufeff" + saved.getvalue(), "sep=;\n" + in_one_cell, turned.encode("utf-16")):
            self.assertEqual(self.import_text(text), {"stored": 0, "known": len(ROWS), "bad": 0})
            self.forget_everything()
            self.import_text(text)
            self.assertEqual(self.listed(), usual)

    def test_two_ids_that_became_one_number_stay_two_puzzles(self):
        text = "".join(",".join(["100", *row[1:]]) + "\n" for row in ROWS[:2])
        self.assertEqual(self.import_text(text * 2), {"stored": 2, "known": 2, "bad": 0})

    def test_numbers_are_read_in_any_format(self):
        ids = ["8.0", "2.00E+05", "p1", "p2", "p3"]
        ratings = ["1,810", "1.810", "1\u00a0810", "1810,00", "1.810E+03"]
        self.import_text("".join(";".join([name, *ROWS[0][1:3], rating]) + "\n"
                                 for name, rating in zip(ids, ratings)))
        self.assertEqual([(each["id"], each["rating"]) for each in self.listed()],
                         [(name, 1810) for name in ["00008", "002e5", *ids[2:]]])
        self.assertEqual(self.import_text(",".join(["200000", *ROWS[0][1:]]))["known"], 1)

    def test_a_bad_row_is_named_by_its_line_and_spoils_no_other(self):
        _, fen, moves, *_ = ROWS[0]
        bad = [f'a,"{fen},{moves},900', f"b,8/8 w,{moves},900", f"c,{fen},{moves} a1a1,900",
               f"d,{fen},{moves[:9]} c8e8,900", f"e,{fen},{moves},hard", f",{fen},{moves},900",
               f"\x1b[2J,{fen},{moves},900", f"f,{fen},\0\0{moves},900"]
        lines = PUZZLES.splitlines()
        path = self.write("in.csv", "\n".join(lines[:2] + bad + lines[2:]))
        done = self.run_program("puzzles", "--import", path, *ALONE, status=1)
        self.assertEqual(done.stdout, f"Puzzles stored: {len(ROWS)}. Already there: 0. Bad: 8.\n")
        self.assertEqual(re.findall(r"^rookery: .*in\.csv:(\d+): ", done.stderr, re.M),
                         [str(number) for number in range(3, 11)])
        self.assertNotIn("\x1b", done.stderr)

    def test_an_import_is_of_chess_whichever_game_was_last_played(self):
        self.write(self.settings_file, "[game]\nvariant = janggi\n")
        self.run_program("puzzles", "--import", "-", typed=PUZZLES)
        said = self.run_program("puzzles", "fork1", "--variant", "chess").stdout
        self.assertIn("Find the best move", said)


class OwnMistakes(PuzzleTest):
    def mine(self):
        return self.ask("puzzles", "--list", "--theme", "mine")

    def test_a_review_makes_one_puzzle_of_each_and_any_good_move_solves_it(self):
        self.play([*SCHOLARS_MATE, "review", "close", "review"], *TWO_PEOPLE)
        [mistake] = self.mine()
        self.assertIn("4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", mistake["fen"])
        for good in ("g6", "Qe7"):
            start, again, end = (answer["view"]["card"] for answer in
                                 self.play(["Nf6", good], "puzzles", "--theme", "mine"))
            self.assertEqual(start["text"][:41], "Black played Nf6 here. Find a better move")
            self.assertRegex(again["feedback"], "^That is the move from the game.*f7")
            self.assertRegex(end["feedback"], "^Solved!")
            self.assertNotIn("rating", end["feedback"])

    def test_of_an_imported_game_only_those_of_the_player_who_is_me(self):
        game = '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n'
        self.ask("games", "--import", self.write("game.pgn", game))
        [stored] = self.ask("games")
        for me, count in (("Ann", 0), ("Bob", 1)):
            self.run_program("games", "--me", me)
            self.ask("review", "--resume", stored["id"])
            self.assertEqual(len(self.mine()), count)

    def test_the_backup_has_them_with_the_history_and_the_rating_but_no_import(self):
        self.import_text(PUZZLES)
        self.play([*SCHOLARS_MATE, "review"], *TWO_PEOPLE)
        rating = self.cards(["solution"], "fork1")[-1]["feedback"].split("rating: ")[1].split()[0]
        mine, backup = self.mine(), self.run_program("games", "--export").stdout
        self.forget_everything()
        self.ask("games", "--import", self.write("backup.pgn", backup))
        self.assertEqual((self.mine(), self.listed()), (mine, []))
        said = self.run_program(*ALONE, *TWO_PEOPLE, typed="puzzles\n").stdout
        self.assertIn(f"your puzzle rating: {rating}", said)
        self.assertIn("Fork (0 of 1 solved)", said)
