"""What a personality learns from game to game, and how it ends one."""
from harness import ProgramTest

FOLDER = ".config/rookery/personalities"
MINE = ("--new", "--personality", "mine", "--difficulty", "easy")
COUNT = "engine.journal.games = (engine.journal.games or 0) + 1"


class JournalTest(ProgramTest):
    def script(self, members="", finish=COUNT):
        return self.write(f"{FOLDER}/mine.lua", f"""return {{ name = "Mine",
          finish = function(game, engine) {finish} end, {members} }}""")

    def journal(self, *args, name="mine"):
        return self.ask("personalities", "--journal", name, *args)["journal"]

    def resign(self, *args):
        return self.play(["e4", "resign"], *MINE, *args)


class Journals(JournalTest):
    def test_finish_is_told_the_game(self):
        self.script('book = "f3 e5 g4 Qh4"', finish="""engine.journal = {
          game.result, game.reason, game.side, game.opponent, game.score, game.start.ply,
          #game.moves, game.moves[4].san, { ["é"] = -0.5, [7] = -3, [true] = false } }""")
        self.play(["f3", "g4"], *MINE)
        self.assertEqual(self.journal(), ["0-1", "checkmate", "black", "human", 1, 0, 4, "Qh4#",
                                          {"é": -0.5, "7": -3, "true": False}])

    def test_each_profile_has_its_own_which_can_be_emptied(self):
        self.script()
        for profile in "ann", "ann", "bob":
            self.resign("--profile", profile)
        self.assertEqual([self.journal("--profile", name) for name in ("ann", "bob", "cy")],
                         [{"games": 2}, {"games": 1}, {}])
        shown = self.run_program("personalities", "--journal", "mine", "--profile", "ann")
        self.assertRegex(shown.stdout, r"games +2")
        emptied = self.ask("personalities", "--forget", "mine", "--profile", "ann")
        self.assertTrue(emptied["forgotten"])
        self.assertEqual([self.journal("--profile", name) for name in ("ann", "bob")],
                         [{}, {"games": 1}])
        self.assertIn("mien", self.ask("personalities", "--forget", "mien", status=2)["detail"])

    def test_a_game_counts_once_and_the_next_one_knows_of_it(self):
        self.script('choose = function(_, engine) return engine.journal.games and "h6" or "a6" end')
        states = self.play(["e4", "resign", "undo", "resign", "new", "e4"], *MINE)
        self.assertEqual([states[at]["moves"][1]["san"] for at in (1, -1)], ["a6", "h6"])
        self.assertEqual(self.journal(), {"games": 1})

    def test_a_failed_script_leaves_it_as_it_was(self):
        self.script()
        self.resign()
        for fault, words in {
            "error('oops')": "oops",
            "while true do pcall(error) end": "mine.lua:2",
            "engine.journal.big = ('x'):rep(1000):rep(300)": "256 KB",
            "engine.journal.code = print": "keeps only",
            "engine.journal.self = engine.journal": "contains itself",
            "engine.journal = 5": "journal",
            "print(game.reslt)": "reslt",
            "engine.search()": "search",
        }.items():
            with self.subTest(fault):
                self.script(finish=f"{COUNT} {fault}")
                done = self.run_program(*MINE, typed="e4\nresign\n")
                self.assertIn(words, done.stdout + done.stderr)
                self.assertEqual(self.journal(), {"games": 1})
        self.script(f"choose = function(_, engine) {COUNT} return 'Ke3' end")
        self.play(["e4"], *MINE)
        self.assertEqual(self.journal(), {"games": 1})

    def test_verify_tries_finish_and_keeps_nothing(self):
        self.script('variants = { "chess" }', finish=f"{COUNT} print(game.reslt)")
        self.assertIn("reslt", self.ask("personalities", "--verify", "mine", status=1)["detail"])
        self.assertEqual(self.journal(), {})

    def test_a_backup_brings_the_later_journal_and_no_code(self):
        self.script()
        self.resign()
        text = self.run_program("games", "--export").stdout
        backup = self.write("backup.pgn", text)
        self.resign()
        self.ask("games", "--import", backup)
        self.assertEqual(self.journal(), {"games": 2})
        self.ask("personalities", "--forget", "mine")
        self.assertIn("=0x1,", text)
        with_code = self.write("bad.pgn", text.replace("=0x1,", "=#'a',"))
        self.ask("games", "--import", with_code, status=1)
        self.assertEqual(self.journal(), {})
        self.ask("games", "--import", backup)
        self.assertEqual(self.journal(), {"games": 1})


class Endings(JournalTest):
    def test_it_sees_the_clocks(self):
        self.script("""choose = function(_, engine)
          local clock = engine.clock
          engine.journal.seen = clock
            and { clock.mine > 500, clock.theirs > 500, clock.increment } or "none"
          return "a6" end""")
        self.play(["e4"], *MINE)
        self.assertEqual(self.journal(), {"seen": "none"})
        self.play(["e4"], *MINE, "--clock", "10+3")
        self.assertEqual(self.journal(), {"seen": [True, True, 3]})

    def test_it_resigns(self):
        self.script("choose = function(_, engine) engine.resign() end",
                    finish="engine.journal.score = game.score")
        state = self.play(["e4"], *MINE)[-1]
        self.assertEqual((state["result"], state["reason"], state["ply"]),
                         ("1-0", "resignation", 1))
        self.assertEqual(self.journal(), {"score": 0})

    def test_it_answers_a_draw_offer(self):
        rook_down = ("--fen", "4k3/pppp4/8/8/8/8/4P3/R3K3 w - - 0 1")
        for answer, start, result in (("offer.side == 'black'", (), "1/2-1/2"),
                                      ("offer.score > 0", rook_down, "*"),
                                      ("nil", rook_down, "1/2-1/2"), ("'yes'", (), "*")):
            with self.subTest(answer):
                self.script(f"accept_draw = function(offer) return {answer} end")
                self.assertEqual(self.play(["e4", "draw"], *MINE, *start)[-1]["result"], result)


class Matches(JournalTest):
    def setUp(self):
        super().setUp()
        self.script("""book = { white = "a3", black = "b3 a6" }, choose = function(pos, engine)
          if pos.ply > 3 then engine.resign() end
          return pos:moves()[1] end""", finish="""
          table.insert(engine.journal, game.side .. " " .. game.reason .. " " .. game.opponent)
          print("heard", #engine.journal)""")

    def match(self, *args, status=0):
        return self.ask("match", "easy:mine", "easy", "--games", 4, "--jobs", 2, "--seed", 1, *args,
                        status=status)

    def test_a_player_with_a_book_opens_for_itself(self):
        self.assertEqual(self.match("--output", "games.pgn")["losses"], 4)
        games = (self.home / "games.pgn").read_text()
        self.assertEqual([line[:5] for line in games.splitlines() if line[:2] == "1."][::2],
                         ["1. a3"] * 2)
        self.assertEqual(games.count("resigns"), 4)

    def test_it_learns_in_a_journal_of_its_own_unless_asked(self):
        self.match()
        self.assertRegex((self.home / ".local/state/rookery/scripts.log").read_text(), r"heard\s4")
        self.assertEqual(self.journal(), {})
        for times in 2, 4:
            self.match("--journals")
            self.assertEqual(self.journal(), [f"{side} resignation easy:balanced"
                                              for side in ("white", "black")] * times)

    def test_a_failed_match_stores_nothing(self):
        self.script("choose = function(_, engine) engine.resign() end",
                    finish=f"{COUNT} assert(engine.journal.games < 4, 'enough')")
        self.assertIn("enough", self.match("--journals", status=1)["detail"])
        self.assertEqual(self.journal(), {})


class Scout(JournalTest):
    def openings(self):
        return [self.ask("best", "--personality", "scout", "--seed", seed, "e4")["san"]
                for seed in range(20)]

    def test_it_comes_back_to_what_beat_you(self):
        before = self.openings()
        self.assertGreater(len(set(before)), 2)
        scout = ("--new", "--personality", "scout", "--seed", 0)
        for _ in range(5):
            winner = self.play(["e4", "resign"], *scout)[1]["moves"][1]["san"]
        self.assertEqual(sum(notes["points"] for notes in self.journal(name="scout").values()), 5)
        self.assertGreater(self.openings().count(winner), before.count(winner))
