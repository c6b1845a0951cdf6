"""Line mode, as a script and as a listener use it."""
import json
import os
import pty
import subprocess
import threading
import time

from harness import FOOLS_MATE, PATIENCE, PROGRAM, TWO_PEOPLE, ProgramTest
from terminal import ScreenTest

WORDS = ["board", "flip", "pieces", "square e2", "legal", "moves", "fen", "pgn", "help",
         "clock", "games", "record", "lessons", "settings", "help new"]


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

    def test_help_has_the_hosts_actions_and_a_forms_fields(self):
        self.assertRegex(self.reply([], "help"), r"(?s)\n  resume ID .*\n  resign ")
        self.assertEqual(self.reply([], "help").count("\n  resume ID "), 1)
        self.assertNotIn("\n  open ", self.reply([], "help"))
        self.assertIn("opponent=human (Opponent): computer, human, remote\n",
                      self.reply([], "help new"))

    def test_the_clocks_follow_each_move_if_there_are_any(self):
        said = self.say(["e4", "e5"], *TWO_PEOPLE, "--clock", "90+0").stdout
        self.assertRegex(said, r"e2 to e4.\nClocks: White 1:30:00, Black 1:\d\d:\d\d.\n")
        self.assertRegex(said, r"e7 to e5.\nClocks: ")
        self.assertNotIn("Clocks", self.reply([], "e4"))

    def test_a_low_clock_and_a_fallen_flag_are_announced_unasked(self):
        for clock, news in ("0.18+0", "Black is low on time."), ("0.02+0", "1-0"):
            with subprocess.Popen([PROGRAM, *TWO_PEOPLE, "--clock", clock], stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, text=True, env=self.env) as program:
                deadline = threading.Timer(PATIENCE, program.kill)
                deadline.start()
                self.addCleanup(deadline.cancel)
                print("e4", file=program.stdin, flush=True)
                self.assertTrue(any(news in line for line in program.stdout), news)

    def test_a_person_can_quit_while_computers_play(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"quit\n")
        done = subprocess.run([PROGRAM, "--white", "hard", "--black", "hard"], stdin=terminal,
                              capture_output=True, timeout=PATIENCE, env=self.env)
        self.assertEqual(done.returncode, 0)


class Asked(ScreenTest):
    def test_only_a_yes_resigns(self):
        screen = self.open_terminal("exec " + self.command("--plain", *TWO_PEOPLE))
        screen.enter("e4", "resign", "no", "resign", "e5", "resign")
        screen.until(lambda: screen.text().count("Type yes or no.") == 3, "three questions")
        self.assertEqual(self.ask("games")[0]["result"], "*")
        screen.enter("yes")
        screen.expect("0-1")

    def test_a_game_is_named_before_it_is_deleted(self):
        self.run_program("games", "--import", "-", typed='[White "Ann"]\n\n1. e4 *\n')
        game = self.ask("games")[0]["id"]
        screen = self.open_terminal("exec " + self.command("--plain", "--new", *TWO_PEOPLE))
        screen.enter(f"delete {game}")
        screen.expect(f"{game}: Ann", "Delete this game for good?")

    def test_a_person_hears_the_chapters_and_searches_them(self):
        screen = self.open_terminal("exec " + self.command("--plain", *TWO_PEOPLE), size=(100, 60))
        screen.enter("lessons")
        screen.expect("set-up: ", "Chess: Special moves (0 of", "lessons all")
        self.assertNotIn("en-passant", screen.text())
        screen.enter("lessons special moves")
        screen.expect("en-passant: ")


class Scripted(ProgramTest):
    def test_an_action_of_the_host_answers_with_a_state(self):
        _, _, offered, declined, refused, _, _, resigned = self.play(
            ["e4", "draw", "decline", "decline", "undo", "redo", "resign"], *TWO_PEOPLE)
        self.assertEqual((offered["offer"]["by"], declined["offer"]), ("black", None))
        self.assertNotIn("view", offered | declined)
        self.assertEqual(refused["code"], "no_offer")
        self.assertEqual((resigned["ply"], resigned["result"]), (1, "1-0"))

    def test_a_form_takes_its_fields(self):
        first, *problems, ultima = self.play(
            ["new ultima", 'new clock="5+3', "new =1", "new size=9",
             'NEW variant=ultima clock="2+1"'],
            *TWO_PEOPLE)
        self.assertEqual([problem["code"] for problem in problems], ["bad_request"] * 4)
        self.assertEqual((ultima["variant"], ultima["clock"]["white"]), ("ultima", 120_000))
        self.assertEqual(ultima["players"], first["players"])

    def test_settings_hold_at_once(self):
        *_, changed, flipped = self.play(["settings ui.language=ko ui.coach=true", "flip"])
        self.assertIn("ui.coach=true", changed["text"])
        self.assertRegex(flipped["text"], "[가-힣]")

    def test_a_rows_actions_take_its_id(self):
        old = self.play(["d4"], *TWO_PEOPLE)[-1]["id"]
        _, listed, resumed, _, _, gone = self.play(
            ["games", f"resume {old}", "new", f"delete {old}", f"resume {old}"], "--new")
        self.assertIn(f"  {old}: White – Black (", listed["text"])
        self.assertEqual((resumed["id"], resumed["ply"]), (old, 1))
        self.assertEqual(gone["code"], "not_found")

    def test_a_long_list_is_cut_short_unless_all_is_asked_for(self):
        games = "".join(f'[White "Number {number}"]\n\n1. e4 *\n\n' for number in range(25))
        self.run_program("games", "--import", self.write("many.pgn", games))
        _, *lists = self.play(["games", "games all"], "--new")
        self.assertEqual([each["text"].count("Number") for each in lists], [20, 25])
        self.assertIn("games all", lists[0]["text"])

    def test_a_fallen_flag_waits_for_the_next_answer(self):
        conversation = self.converse("--json", *TWO_PEOPLE, "--clock", "0.02+0")
        conversation.hear()
        conversation.ask("e4")
        deadline = time.monotonic() + PATIENCE
        while self.ask("games")[0]["result"] == "*" and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertEqual(conversation.ask("e5")["code"], "game_over")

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
