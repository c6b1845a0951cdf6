"""Lessons that are made on the board, and lessons with Korean names."""
import unicodedata

from harness import ProgramTest
from openapi import DocumentedTest
from sample_lesson import MATE_IN_ONE

FOLDER = ".config/rookery/lessons"
GAME = """1. e4 e5 2. Nf3 d6 {Open the centre. [%cal Gd2d4] [%csl Re5]} 3. d4! {Well done.}
(3. Bc4!?) (3. Nxe5? dxe5 {A knight is lost.}) (3. h3 {Too slow.}) 3... Bg4
4. h4? {It does nothing.} (4. dxe5 {That wins a pawn. [%cal Gd1d8]})
4... Nf6 5. a3?? {Careless.} *"""
BY_HAND = "title: 손으로 쓴 레슨\n[step]\ntext: e4를 두세요.\nmove: e4\n"


class Files(ProgramTest):
    def files(self):
        return {path.name: path.read_text() for path in (self.home / FOLDER).glob("*")}

    def steps(self, name):
        """Each step's lines, without its position."""
        return [step.strip().split("\n")[1:] for step in self.files()[name].split("[step]\n")[1:]]

    def type_in(self, *lines, options=()):
        return self.run_program("--opponent", "human", *options,
                                typed="".join(f"{line}\n" for line in lines))

    def make(self, *lines, options=()):
        done = self.type_in(*lines, options=options)
        self.assertEqual(done.stderr, "")
        return done.stdout


class Making(Files):
    def test_the_moves_that_follow_are_the_solution(self):
        said = self.make("analyse", "e4", "e5", "Nf3", "first",
                         'make-lesson title="Two moves" text="Open the game."', "e4", "Nf3")
        self.assertEqual(self.steps("two-moves.lesson"),
                         [["text: Open the game.", "move: e2e4 e7e5 g1f3"]])
        self.assertIn("is checked and saved", said)
        self.assertIn("That's right!", said)

    def test_with_no_move_the_computer_finds_one(self):
        self.make("make-lesson title=Rook", options=("--fen", MATE_IN_ONE))
        self.assertEqual(self.steps("rook-2.lesson"),  # the bundled lesson keeps its id
                         [["text: White to move. Find the best move.", "move: a1a8"]])

    def test_an_annotated_game_gives_a_step_for_each_note(self):
        self.run_program("--pgn", self.write("game.pgn", GAME),
                         typed="make-lesson title=Philidor from=white\n")
        self.assertEqual(self.steps("philidor.lesson"), [
            ["text: Open the centre.", "mark: Re5", "arrows: Gd2d4", "move: d2d4", "move: f1c4",
             "try: f3e5", "reply: Nxe5 dxe5 A knight is lost.", "try: h2h3", "reply: Too slow.",
             "done: Well done."],
            ["text: White to move. Find the best move.", "move: d4e5", "try: h2h4",
             "reply: It does nothing."],
            ["moves: d4e5", "bottom: white", "text: dxe5 That wins a pawn.", "arrows: Gd1d8"],
            ["moves: a2a3", "bottom: white", "text: a3?? Careless."]])

    def test_drawings_keep_their_colours(self):
        self.make("analyse", "shape Bb1c3", "shape Gg2g4", "shape Re5",
                  "make-lesson title=Drawn text=Look. solution=none try=false")
        said = self.run_program("learn", "drawn", typed="").stdout
        for drawing in "blue arrow from b1 to c3", "green arrow from g2 to g4", "red circle on e5":
            self.assertIn(drawing, said)

    def test_every_game_can_be_taught(self):
        for variant in "chess960", "janggi", "ultima":
            self.make(f"make-lesson title=My-{variant}", options=("--new", "--variant", variant))
        paths = (self.home / FOLDER).iterdir()
        self.assertEqual(self.ask("learn", "--verify", *paths),
                         {"faults": [], "lessons": 3, "tasks": 3})

    def test_janggi_keeps_its_passes_and_its_tenth_rank(self):
        self.make("analyse", "shape Ga10a9", "pass", "a7a6", "a4b4", "first",
                  "make-lesson title=장기 text=Wait.", options=("--variant", "janggi"))
        self.assertEqual(self.steps("장기.lesson"),
                         [["text: Wait.", "arrows: Ga10a9", "move: e2e2 a7a6 a4b4"]])

    def test_a_step_is_added_to_a_file_written_by_hand(self):
        self.write(f"{FOLDER}/club/10-손.lesson", "# Mine\n" + BY_HAND)
        said = self.make("make-lesson lesson=손 text=Mate.", options=("--fen", MATE_IN_ONE))
        self.assertEqual((self.home / FOLDER / "club/10-손.lesson").read_text(),
                         f"# Mine\n{BY_HAND}\n[step]\nfen: {MATE_IN_ONE}\n"
                         "text: Mate.\nmove: a1a8\n")
        self.assertIn("Mate.", said)

    def test_a_file_is_replaced_only_when_asked(self):
        self.write(f"{FOLDER}/mine.lesson", "broken")
        make = "make-lesson solution=none try=false title="
        refused = self.type_in(make + "Mine text=One", make + "Mine text=Two",
                               make + "Mine! text=Three").stderr
        self.assertIn("You already have a lesson “Mine”", refused)
        self.assertEqual(self.steps("mine-2.lesson"), [["text: One"]])
        self.type_in(make + "Mine text=Four replace=true")
        self.assertEqual([self.files()["mine.lesson"], self.steps("mine-2.lesson"),
                          self.steps("mine-3.lesson")],
                         ["broken", [["text: Four"]], [["text: Three"]]])

    def test_refusals_say_why_and_write_nothing(self):
        refused = self.type_in(
            "e4", "make-lesson", "make-lesson title=A from=black", "make-lesson title=A solution=3",
            "make-lesson lesson=rook", "make-lesson titel=A").stderr
        for words in ("Give the lesson a title", "No move of that side", 'cannot be "3"',
                      "only to a lesson of your own", 'no field "titel"'):
            self.assertIn(words, refused)
        self.assertEqual(self.files(), {})


class SettingUp(Files):
    def test_a_position_is_set_up_and_taught_with_no_fen(self):
        done = self.type_in("position edit=true", "clear", "king", "g6", "g6", "g8", "analyse?",
                            "rook", "a1", "a1", "b1", "b1", "b1", "c1", "remove", "c1", "turn",
                            "analyse", "make-lesson title=Edge")
        self.assertIn("Pick a place", done.stderr)
        self.assertIn("fen: 6K1/8/6k1/8/8/8/8/r7 b - - 0 1\n"
                      "text: Black to move. Find the best move.\nmove: a1a8\n",
                      self.files()["edge.lesson"])

    def test_castling_rights_follow_the_pieces_and_the_switches(self):
        *_, state = self.play(["position edit=true", "switch-1", "remove", "a8", "analyse"])
        self.assertEqual(state["fen"], "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Qk - 0 1")


class KoreanNames(Files):
    def test_a_name_from_a_mac_is_the_same_lesson_everywhere(self):
        apart = unicodedata.normalize("NFD", "룩 끝내기")
        self.write(f"{FOLDER}/010-{apart}.lesson", BY_HAND)
        self.assertIn("That's right!", self.run_program("learn", apart, typed="e4\n").stdout)
        backup = self.write("backup.pgn", self.run_program("games", "--export").stdout)
        for path in self.store.parent.iterdir():
            path.unlink()
        self.run_program("games", "--import", backup)
        listed = self.ask("learn", "--list")[-1]
        self.assertEqual((listed["id"], listed["finished"]), ("룩-끝내기", True))


class Served(DocumentedTest, Files):
    def setUp(self):
        super().setUp()
        self.serve()
        self.game = self.new_game(fen=MATE_IN_ONE, opponent="human")

    def act(self, status, headers=None, game=None, **values):
        body = {"action": "make-lesson", "values": {"try": "false", "solution": "none"} | values}
        return self.expect(status, "POST", f"{game or self.game}/actions", body, headers)

    def last_lesson(self):
        return self.expect(200, "GET", "/v1/lessons")[-1]

    def test_what_is_typed_stays_text(self):
        self.act(200, title="../../첫 수\n[step]", text="Look.\n[step]\nwin: 1\r# x")
        self.assertEqual(self.files(), {"첫-수-step.lesson": (
            "title: ../../첫 수 [step]\nvariant: chess\n\n"
            f"[step]\nfen: {MATE_IN_ONE}\ntext: Look. [step] win: 1 # x\n")})
        self.act(200, title="가" * 300)
        self.act(200, title="?!")
        self.assertLessEqual({"가" * 25 + ".lesson", "lesson.lesson"}, set(self.files()))

    def test_a_fault_is_told_and_the_file_stays(self):
        self.act(200, title="Mine")
        before = self.files()
        fault = self.act(422, lesson="mine", text="Long. " * 400)
        self.assertRegex(fault["detail"], "At “text: Long.*at most 2000 bytes")
        self.assertEqual(self.files(), before)

    def test_another_process_adds_lessons_while_one_is_taken(self):
        self.last_lesson()
        self.write(f"{FOLDER}/손.lesson", BY_HAND)
        taken = self.new_game(lesson="손")
        self.make("make-lesson lesson=손 solution=none")
        self.assertEqual((self.last_lesson()["id"], self.last_lesson()["steps"]), ("손", 2))
        card = self.expect(200, "POST", taken + "/actions?view=true",
                           {"action": "move", "subject": "e4"})["view"]["card"]
        self.assertEqual((card["feedback"], card["total"]), ("That's right!", 1))

    def test_a_pupil_gets_lessons_but_makes_none(self):
        self.run_program("profiles", "--add", "Pupil 1")
        token = self.run_program("profiles", "--link", "Pupil 1").stdout.split("#token=")[1][:26]
        pupil = {"Authorization": f"Bearer {token}"}
        game = self.request("POST", "/v1/games", {"opponent": "human"}, pupil).headers["Location"]
        self.act(403, pupil, game, title="Theirs")
        self.act(200, title="Ours")
        self.assertEqual(self.expect(200, "GET", "/v1/lessons", None, pupil)[-1]["id"], "ours")
