"""Line mode, as a script and as a listener use it."""
import json
import os
import pty
import subprocess

from harness import FOOLS_MATE, PATIENCE, PROGRAM, TWO_PEOPLE, ProgramTest

WORDS = ["board", "flip", "pieces", "square e2", "legal", "moves", "fen", "pgn", "help"]


class Spoken(ProgramTest):
    def say(self, lines, *args):
        return self.run_program(*args, typed="".join(f"{line}\n" for line in lines))

    def reply(self, lines, word):
        """What `word` prints after `lines`, between two people."""
        before = self.say(lines, "--new", *TWO_PEOPLE).stdout
        return self.say([*lines, word], "--new", *TWO_PEOPLE).stdout.removeprefix(before)

    def test_each_move_is_said_once(self):
        said = self.say(["Nf3", "fen"], "--difficulty", "easy").stdout
        self.assertEqual(said.count("White knight from g1 to f3."), 1)
        self.assertEqual(sum(line.startswith("Black ") for line in said.splitlines()), 1)

    def test_a_refusal_goes_to_standard_error_and_play_goes_on(self):
        done = self.say(["e2e5", "e4"], *TWO_PEOPLE)
        self.assertIn("e5", done.stderr)
        self.assertIn("from e2 to e4", done.stdout)

    def test_flip_turns_the_diagram(self):
        upright = self.reply(["e4"], "board").splitlines()
        self.assertEqual((upright[4], upright[8]), ("4  . . . . P . . .", "   a b c d e f g h"))
        turned = self.reply(["e4", "flip"], "board").splitlines()
        self.assertEqual((turned[3], turned[8]), ("4  . . . P . . . .", "   h g f e d c b a"))

    def test_the_position_can_be_heard(self):
        moves = ["e4", "d5", "exd5"]
        white = self.reply(moves, "pieces white")
        self.assertIn("White: king e1; queen d1; rook a1, h1;", white)
        self.assertIn("White has taken: pawn.", white)
        self.assertNotIn("Black", white)
        self.assertIn("white pawn", self.reply(moves, "square d5"))
        self.assertEqual(self.reply(moves, "legal c8").count(","), 4)
        self.assertEqual(self.reply(moves, "moves"), "1. e4 d5\n2. exd5\n")

    def test_a_resumed_game_gives_only_its_last_move(self):
        self.say(["e4", "e5"], *TWO_PEOPLE)
        said = self.say([]).stdout
        self.assertIn("from e7 to e5", said)
        self.assertNotIn("from e2 to e4", said)

    def test_two_computers_say_every_move_to_the_end(self):
        game = ("--new", "--white", "easy", "--black", "easy", "--seed", 1,
                "--fen", "7k/8/8/8/8/8/8/KQ6 w - - 90 80")
        (state,) = self.play([], *game)
        self.assertNotEqual(state["result"], "*")
        self.assertEqual(self.say([], *game).stdout.count(" from "), state["ply"])

    def test_help_is_in_korean(self):
        for line in self.say(["help"], "--language", "ko", *TWO_PEOPLE).stdout.splitlines():
            self.assertRegex(line, "[가-힣]")

    def test_a_person_can_quit_while_computers_play(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"quit\n")
        done = subprocess.run([PROGRAM, "--white", "hard", "--black", "hard"], stdin=terminal,
                              capture_output=True, timeout=PATIENCE, env=self.env)
        self.assertEqual(done.returncode, 0)


class Scripted(ProgramTest):
    def test_a_state_follows_the_computers_answer(self):
        states = self.play(["e4", "undo", "d4", "new"], "--difficulty", "easy")
        self.assertEqual([state["ply"] for state in states], [0, 2, 0, 2, 0])
        self.assertNotEqual(states[0]["id"], states[-1]["id"])

    def test_new_keeps_the_settings_of_a_resumed_game(self):
        self.play(["e4"], *TWO_PEOPLE)
        self.assertEqual(self.play(["new"])[-1]["players"], {"white": "human", "black": "human"})

    def test_every_other_word_prints_one_line(self):
        state, *replies = self.play(WORDS, *TWO_PEOPLE)
        self.assertEqual([reply["word"] for reply in replies], [word.split()[0] for word in WORDS])
        self.assertIn({"word": "fen", "text": state["fen"]}, replies)

    def test_blank_lines_are_skipped_and_quit_ends(self):
        states = self.play(["", " \t", " e4 \r", "QUIT", "e5"], *TWO_PEOPLE)
        self.assertEqual([state["ply"] for state in states], [0, 1])

    def test_no_move_follows_the_end(self):
        self.assertEqual(self.play([*FOOLS_MATE, "a3"], *TWO_PEOPLE)[-1]["code"], "game_over")

    def test_a_word_with_a_wrong_argument_is_refused(self):
        _, *problems = self.play(["square", "square z9", "pieces red", "undo 2"], *TWO_PEOPLE)
        self.assertEqual([problem["code"] for problem in problems], ["bad_request"] * 4)

    def test_each_bad_line_gets_one_problem(self):
        typed = b"x" * 100_000 + b"\n\xff\xfe\ne4\0\ne4"
        done = subprocess.run([PROGRAM, "--json", *TWO_PEOPLE], input=typed, capture_output=True,
                              timeout=PATIENCE, env=self.env, check=True)
        _, *problems, state = map(json.loads, done.stdout.splitlines())
        self.assertEqual([problem["code"] for problem in problems], ["unreadable"] * 3)
        self.assertEqual(state["ply"], 1)

    def test_an_answer_comes_before_the_input_ends(self):
        conversation = self.converse("--json", "--difficulty", "easy")
        conversation.hear()
        self.assertEqual(conversation.ask("e4")["ply"], 2)
