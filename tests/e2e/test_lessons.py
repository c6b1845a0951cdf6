"""A teacher's own lesson files, and a learner's progress through them."""
import shutil

from openapi import DocumentedTest
from terminal import ScreenTest

FOLDER = ".config/rookery/lessons/"
LADDER = """title: The ladder
title.ko: 사다리
chapter: Own

[step]
text: Two rooks take turns.

[step]
fen: 7k/R7/1R6/8/8/8/8/4K3 w - - 0 1
text: Mate in one.
text.ko: 한 수 만에 메이트하세요.
win: 1

[step]
text: Where does White's king start?
point: e1
"""
DUEL = """title: A duel
chapter: Own

[step]
fen: 7k/8/8/8/8/8/P7/K7 w - - 0 1
text: Promote the pawn.
play: promote
against: easy
"""
BROKEN = "title: Broken\nchapter: Own\n\n[step]\nfen: 8/8\ntext: Nothing to see.\n"


class Files(ScreenTest):
    def listed(self, *args):
        return {each["id"]: each for each in self.ask("learn", "--list", *args)}

    def test_a_broken_lesson_is_named_and_the_others_load(self):
        self.write(FOLDER + "1-broken.lesson", BROKEN)
        self.write(FOLDER + "club/2-own-ladder.lesson", LADDER)
        done = self.run_program("learn", "--list")
        self.assertRegex(done.stderr, r"^rookery: .*1-broken\.lesson\D+5\b.*\n$")
        self.assertRegex(done.stdout, r"own-ladder +The ladder +0 of 3")
        self.assertNotIn("broken", self.listed())

    def test_the_report_leaves_a_full_screen_alone(self):
        self.write(FOLDER + "broken.lesson", BROKEN)
        self.write(FOLDER + "own-ladder.lesson", LADDER)
        screen = self.open_terminal(self.command() + "; echo ended; exec cat")
        screen.expect("How well do you play?")
        screen.click_on("teach me")
        screen.press("Enter")
        screen.expect(next(iter(self.listed().values()))["title"])
        self.assertNotIn("rookery:", screen.text())
        screen.enter("quit")
        screen.expect("ended", "rookery:", "broken.lesson")

    def test_files_saved_by_notepad(self):
        for encoding in "utf-8-sig", "utf-16":
            self.write(f"{FOLDER}{encoding}.lesson",
                       LADDER.rstrip().replace("\n", "\r\n").encode(encoding))
        lessons = self.listed("--language", "ko")
        for name in "utf-8-sig", "utf-16":
            self.assertEqual([lessons[name][key] for key in ("title", "chapter", "steps")],
                             ["사다리", "Own", 3])

    def test_a_code_that_is_no_language_is_named(self):
        path = self.write(FOLDER + "seoul.lesson", LADDER.replace(".ko:", ".kr:"))
        [fault] = self.ask("learn", "--verify", path, status=1)["faults"]
        self.assertRegex(fault, r"seoul\.lesson:2: .*“kr”.*“ko”")
        done = self.run_program("learn", "--list")
        self.assertIn(fault, done.stderr)
        self.assertRegex(done.stdout, r"seoul +The ladder")
        german = self.write("berlin.lesson", LADDER.replace(".ko:", ".de:"))
        self.assertEqual(self.ask("learn", "--verify", german)["faults"], [])

    def test_only_comments_may_be_in_another_encoding(self):
        saved = self.write("my.lesson", "# 사다리\n".encode("cp949") + LADDER.encode())
        self.run_program("learn", "--verify", saved)
        saved = self.write("my.lesson", LADDER.encode("cp949"))
        self.assertIn("not UTF-8", self.run_program("learn", "--verify", saved, status=1).stderr)

    def test_the_ending_may_be_in_capitals(self):
        self.write(f"{FOLDER}loud.LESSON", LADDER)
        self.assertIn("loud", self.listed())

    def test_verify_counts_and_finds_a_false_claim(self):
        good = self.write("good.lesson", LADDER)
        self.assertEqual(self.run_program("learn", "--verify", good).stdout,
                         "Lessons: 1. Tasks: 2. Faults: 0.\n")
        false = self.write("false.lesson", LADDER.replace("win: 1", "claim: check"))
        [fault] = self.ask("learn", "--verify", good, false, status=1)["faults"]
        self.assertRegex(fault, r"false\.lesson\D+12\b")
        self.assertIn("gone.lesson", self.run_program("learn", "--verify", "gone.lesson",
                                                      status=1).stderr)

    def test_an_unknown_id_names_the_nearest(self):
        self.write(FOLDER + "own-ladder.lesson", LADDER)
        self.assertIn("Did you mean own-ladder?",
                      self.run_program("learn", "own-lader", status=1).stderr)

    def test_text_stays_text_in_a_terminal(self):
        self.write(FOLDER + "odd.lesson", LADDER.replace("The ladder", "\x1b[2J%s {1}")
                   .replace("Two rooks", "\x1b]0;x\x07%n"))
        for args in ("--list",), ("odd",):
            shown = self.run_program("learn", *args).stdout
            self.assertIn("[2J%s {1}", shown)
            self.assertNotRegex(shown, "[\x1b\x07]")


class Progress(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.write(FOLDER + "1-own-ladder.lesson", LADDER)
        self.write(FOLDER + "2-own-duel.lesson", DUEL)

    def send(self, lesson, route, **body):
        return self.expect(200, "POST", f"{lesson}/{route}?view=true&wait=true", body)["view"]

    def card(self, lesson, query=""):
        return self.expect(200, "GET", lesson + "?view=true" + query)["view"]["card"]

    def progress(self, profile="api"):
        [own] = [each for each in self.expect(200, "GET", "/v1/lessons?profile=" + profile)
                 if each["id"] == "own-ladder"]
        return own["steps_done"], own["finished"], own["next"]

    def finish_ladder(self, lesson):
        self.send(lesson, "moves", move="Rb8")
        self.assertTrue(self.send(lesson, "press", button="next")["can_point"])
        self.send(lesson, "moves", move="e1")
        return self.send(lesson, "press", button="next")["card"]

    def test_a_skipped_step_is_left_to_do(self):
        self.serve()
        lesson = self.new_game(lesson="own-ladder")
        self.send(lesson, "press", button="next")
        self.send(lesson, "press", button="skip")
        self.send(lesson, "moves", move="e1")
        self.assertIn("2 of 3", self.send(lesson, "press", button="next")["card"]["text"])
        self.assertEqual(self.progress(), (2, False, False))
        self.assertEqual(self.send(lesson, "press", button="again")["card"]["text"], "Mate in one.")
        self.stop()

        self.serve()
        later = self.new_game(lesson="own-ladder")
        self.send(later, "moves", move="Rb8")
        self.assertEqual(self.progress(), (3, True, False))
        self.assertIn("finished", self.send(later, "press", button="next")["card"]["text"])

    def test_a_solved_step_is_stored_at_once(self):
        self.serve()
        lesson = self.new_game(lesson="own-ladder")
        self.send(lesson, "press", button="next")
        self.send(lesson, "moves", move="Rb8")
        self.assertEqual(self.progress(), (2, False, True))
        self.assertIn("king start", self.card(self.new_game(lesson="own-ladder"))["text"])

    def test_a_broken_file_is_a_row_of_the_list(self):
        self.write(FOLDER + "broken.lesson", BROKEN)
        self.serve()
        rows = self.expect(200, "GET", self.new_game() + "/lists/lessons")["rows"]
        [row] = [each for each in rows if each["fault"]]
        self.assertEqual(row["cells"][0], "broken.lesson")
        self.assertIn("broken.lesson:5", row["fault"])

    def test_each_profile_goes_on_where_it_stopped(self):
        self.serve()
        lesson = self.new_game(lesson="own-ladder", profile="민지")
        self.send(lesson, "press", button="next")
        self.stop()
        self.assertIn("Mate in one.", self.run_program("learn", "--profile", "민지").stdout)
        self.assertIn("Two rooks", self.run_program("learn", "own-ladder").stdout)

        self.serve()
        self.expect(404, "GET", lesson)
        self.assertEqual(self.progress("%EB%AF%BC%EC%A7%80"), (1, False, True))
        self.assertEqual(self.progress()[:2], (0, False))
        again = self.new_game(lesson="", profile="민지")
        self.assertEqual(self.card(again, "&language=ko")["text"], "한 수 만에 메이트하세요.")

    def test_a_finished_lesson_leads_on_and_is_no_game(self):
        self.serve()
        game = self.new_game(profile="default", pgn="1. e4 *")
        lesson = self.new_game(lesson="own-ladder", profile="default")
        self.expect(404, "POST", lesson + "/press", {"button": "next-lesson"})
        self.send(lesson, "press", button="next")
        self.assertEqual(self.send(lesson, "moves", move="Rb1")["card"]["tone"], "bad")
        card = self.finish_ladder(lesson)
        self.assertEqual([each["name"] for each in card["buttons"]], ["next-lesson", "again"])
        self.assertEqual(self.progress("default"), (3, True, False))
        sequel = self.send(lesson, "press", button="next-lesson")["card"]
        self.assertEqual(sequel["lesson"], "own-duel")

        self.assertEqual(self.expect(200, "GET", "/v1/stats?profile=default"), [])
        self.assertEqual("/v1/games/" + self.expect(200, "GET", "/v1/board")["game"], game)
        self.assertEqual(len(self.ask("games")), 1)
        again = self.new_game(lesson="own-ladder", profile="default")
        self.assertEqual(card["stars"], {"earned": 1, "total": 2, "fresh": True})
        reopened = self.card(again)
        self.assertEqual(reopened["stars"], card["stars"] | {"fresh": False})
        self.assertEqual(reopened["buttons"], card["buttons"])
        self.assertEqual(self.send(again, "press", button="again")["card"]["done"], 0)
        self.send(again, "press", button="next")
        self.assertEqual(self.progress("default"), (3, True, False))
        self.expect(404, "GET", lesson + "/hint")
        self.expect(204, "DELETE", lesson)
        self.expect(404, "GET", lesson)

    def test_the_computer_answers_and_a_stream_hears_it(self):
        self.serve()
        lesson = self.new_game(lesson="own-duel")
        states = self.events(lesson + "/events")
        self.assertEqual(len(self.send(lesson, "moves", move="a4")["moves"]), 2)
        heard = [next(states) for _ in range(3)]
        self.assertEqual([(each["ply"], each["thinking"]) for each in heard],
                         [(0, False), (1, True), (2, False)])

    def test_learn_opens_the_web_board_at_the_lesson(self):
        self.serve("learn", "own-duel")
        board = self.expect(200, "GET", "/v1/board")
        self.assertEqual((board["learning"], board["game"]), (True, None))
        opened = self.expect(201, "POST", "/v1/games?view=true&profile=default", {"lesson": ""})
        self.assertEqual(opened["view"]["card"]["lesson"], "own-duel")
        self.new_game(profile="default")
        self.assertFalse(self.expect(200, "GET", "/v1/board")["learning"])

    def test_without_persistence_nothing_is_written(self):
        self.serve("--set", "persistence.enabled=false")
        lesson = self.new_game(lesson="own-ladder")
        self.send(lesson, "press", button="next")
        self.finish_ladder(lesson)
        self.assertEqual(self.progress(), (3, True, False))
        self.assertFalse((self.home / ".local").exists())

    def test_a_lesson_goes_on_while_the_store_fails(self):
        self.write(self.store, "This is no store. " * 100)
        self.serve()
        lesson = self.new_game(lesson="own-ladder")
        self.assertIn("not being saved", self.send(lesson, "press", button="next")["warning"])
        shutil.rmtree(self.store.parent)
        self.send(lesson, "moves", move="Rb8")
        self.assertEqual(self.send(lesson, "press", button="next")["warning"], "")
        self.assertEqual(self.progress(), (2, False, True))
