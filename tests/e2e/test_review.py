"""The commands hint and review."""
from harness import FOOLS_MATE, SCHOLARS_MATE, TWO_PEOPLE, ProgramTest


class Hint(ProgramTest):
    def test_the_idea_does_not_give_the_move_away(self):
        hint = self.ask("hint", *FOOLS_MATE[:-1])
        self.assertEqual((hint["uci"], hint["san"]), ("d8h4", "Qh4#"))
        self.assertEqual(self.run_program("hint", *FOOLS_MATE[:-1]).stdout, hint["why"] + "\n")
        idea = self.run_program("hint", "--idea", *FOOLS_MATE[:-1]).stdout
        self.assertEqual(idea, hint["idea"] + "\n")
        self.assertNotIn("h4", idea)
        self.assertFalse(self.store.exists())

    def test_a_finished_game_has_no_hint(self):
        self.assertEqual(self.ask("hint", *FOOLS_MATE, status=1)["code"], "game_over")


class Review(ProgramTest):
    def test_a_stored_game_is_reviewed_and_left_as_it_was(self):
        last = self.play(FOOLS_MATE, *TWO_PEOPLE)[-1]
        review = self.ask("review", "--resume", last["id"])
        self.assertEqual([row["ply"] for row in review], [1, 2, 3, 4])
        blunder, mate = review[2:]
        self.assertEqual((blunder["san"], blunder["verdict"]), ("g4", "blunder"))
        self.assertEqual(blunder["chances"], 0)
        self.assertIn(blunder["better"], blunder["why"])
        self.assertEqual((mate["verdict"], mate["better"]), ("best", None))
        self.assertEqual(self.ask("games")[0]["revision"], last["revision"])

    def test_people_get_reasons_a_graph_and_a_summary(self):
        done = self.run_program("review", *SCHOLARS_MATE)
        self.assertRegex(done.stdout, r"3\.\.\.Nf6\?\? +Blunder .*f7")
        self.assertRegex(done.stdout, "100% ┤ +█+\n")
        self.assertIn("Black made 1 blunder", done.stdout)
        self.assertEqual(done.stderr, "")

    def test_an_import_keeps_its_own_notes_and_reads_back(self):
        self.write("in.pgn", "1. f3 {Bold} e5 2. g4 $19 {Oops} (2. Kf2) Qh4# 0-1\n")
        pgn = self.run_program("review", "--pgn", "in.pgn", "--annotate").stdout
        self.assertRegex(" ".join(pgn.split()),
                         r"\{Bold.* g4 \$4 \$19 \{Oops [^}]*h4[^}]*\} \(2\. Kf2\) \(2\. \w+\)")
        self.write("out.pgn", pgn)
        self.assertEqual(self.ask("show", "--pgn", "out.pgn")["reason"], "checkmate")

    def test_no_moves_make_an_empty_review(self):
        self.assertEqual(self.ask("review"), [])
        self.assertIn("no move to review", self.run_program("review").stdout)
