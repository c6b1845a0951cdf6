"""The commands hint and review, and reviews that are stored."""
import math
import os
import re
import subprocess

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

    def test_a_sides_accuracy_is_the_geometric_mean_of_its_moves(self):
        black = [row["accuracy"] for row in self.ask("review", *SCHOLARS_MATE)[1::2]]
        self.assertLess(black[2], 0.2)
        said = re.search(r"Black made .*accuracy (\d+)%", self.run_program(
            "review", *SCHOLARS_MATE).stdout)
        self.assertAlmostEqual(int(said[1]), 100 * math.prod(black) ** (1 / 3), delta=1)

    def test_one_core_finds_the_same_as_all(self):
        command = [self.program, "--json", "review", *SCHOLARS_MATE]
        core = {min(os.sched_getaffinity(0))}
        alone = subprocess.check_output(command, env=self.env, text=True,
                                        preexec_fn=lambda: os.sched_setaffinity(0, core))
        self.assertEqual(alone, self.run_program(*command[1:]).stdout)

    def test_next_mistake_visits_only_mine(self):
        self.write("in.pgn", '[White "Ann"]\n[Black "Bob"]\n1. e4 e5 2. Nf3 Qh4 3. a3 *\n')
        visit = ["review", "next-mistake"]
        self.assertEqual(self.play(visit, "--pgn", "in.pgn")[-1]["view"]["ply"], 4)
        self.run_program("games", "--me", "Ann")
        self.assertEqual(self.play(visit, "--pgn", "in.pgn")[-1]["view"]["ply"], 5)

    def test_no_moves_make_an_empty_review(self):
        self.assertEqual(self.ask("review"), [])
        self.assertIn("no move to review", self.run_program("review").stdout)


class StoredReview(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("in.pgn", "1. f3 {Bold} e5 2. g4 Qh4# 0-1\n")
        self.game = ("--resume", self.play(["review"], "--pgn", "in.pgn")[-1]["id"])
        self.backup = self.run_program("games", "--export").stdout

    def restore(self, backup):
        self.run_program("games", "--delete", self.game[1])
        self.run_program("games", "--import", self.write("backup.pgn", backup))

    def test_it_is_the_same_as_a_fresh_one_and_is_stored_once(self):
        revision = self.ask("games")[0]["revision"]
        fresh = self.play([*FOOLS_MATE, "review", "next-mistake"], *TWO_PEOPLE)[-1]["view"]
        for _ in range(2):
            stored = self.play(["review", "next-mistake"], *self.game)[-1]
            self.assertEqual(stored["revision"], revision)
            for part in "card", "arrows", "judgements":
                self.assertEqual(stored["view"][part], fresh[part])
            self.assertEqual(self.ask("review", *self.game), self.ask("review", *FOOLS_MATE))
            self.restore(self.backup)

    def test_a_restored_one_is_read_and_not_made_again(self):
        self.restore(re.sub(r"allows\s+mate", "invites ruin", self.backup))
        self.assertIn("g4 invites ruin", self.ask("review", *self.game)[2]["why"])
        self.assertNotIn("ruin", self.ask("review", *self.game, "--language", "ko")[2]["why"])

    def test_what_cannot_be_read_is_judged_again(self):
        fresh = self.ask("review", *FOOLS_MATE)
        for sound, broken in ((r"\|blunder", "|dreadful"), (r"%review\s+\d", "%review 0"),
                              (r"\s[a-h]\d[a-h]\d\|", " a1a8|"), (r"\|en\|[^]]*", "|en|good 1")):
            damaged = re.sub(sound, broken, self.backup)
            self.assertNotEqual(damaged, self.backup)
            self.restore(damaged)
            self.assertEqual(self.ask("review", *self.game), fresh)

    def test_it_is_no_comment(self):
        self.restore(self.backup)
        shown = self.play(["pgn"], *self.game)[-1]["text"]
        self.assertIn("1. f3 {Bold} 1... e5 2. g4 Qh4#", shown)
