"""A personality's `book`: lines, files, and a bot made from a player's games."""
import os

from harness import ProgramTest

FOLDER = ".config/rookery/personalities"
GAMES = """[White "Müller, Jörg"]
[Black "Other"]

1. b3 e5 2. Bb2 *

[White "Third"]
[Black "Müller, Jörg"]

1. e4 a6 (1... h5) 2. d4 b5 *

[White "Broken"]
[Black "Müller, Jörg"]

1. e4 Ke3 *
"""


class BookTest(ProgramTest):
    def script(self, book):
        """Out of its book, it plays the h-pawn one step."""
        return self.write(f"{FOLDER}/mine.lua", f"""return {{ name = "Mine",
          book = {book},
          choose = function(pos) return pos.side == "white" and "h3" or "h6" end }}""")

    def best(self, *args):
        return self.ask("best", "--personality", "mine", "--difficulty", "easy", *args)["san"]

    def drawn(self, *args):
        return [self.best("--seed", seed, *args) for seed in range(12)]

    def fault(self):
        problem = self.ask("best", "--personality", "mine", status=1)
        self.assertEqual(problem["code"], "script_error")
        return problem["detail"]


class Lines(BookTest):
    def test_moves_are_found_by_position(self):
        self.script('{ "1. d4 d5 (1... f5 2. Bg5) 2. Nf3 Nf6 3. a4" }')
        self.assertEqual([self.best(*moves.split()) for moves in
                          ("d4 f5", "Nf3 Nf6 d4 d5", "e4", "d4 e6")],
                         ["Bg5", "a4", "h6", "h3"])

    def test_a_side_plays_only_its_own_lines(self):
        self.script('{ white = "d4 d5", black = { "e4 c6" } }')
        self.assertEqual((set(self.drawn()), self.best("e4"), self.best("d4")),
                         ({"d4"}, "c6", "h6"))

    def test_weights_and_signs_decide_how_often(self):
        self.script('{ "a3", "b3", "c3?", { "d3", weight = 0 }, "e3 {[%weight 0]}" }')
        self.assertEqual(set(self.drawn()), {"a3", "b3"})
        self.assertEqual(self.drawn(), self.drawn())
        self.script('{ "a3", { weight = 1000, "b3 {[%weight 1000]}" } }')
        self.assertEqual(set(self.drawn()), {"b3"})

    def test_lines_are_of_one_game_and_may_start_anywhere(self):
        fen = "4k3/8/8/8/8/8/P6P/4K3 w - - 0 1"
        self.script(f'{{ "e4", {{ variant = "ultima", "a2a5" }}, {{ fen = "{fen}", "a4" }} }}')
        self.assertEqual(self.best("--fen", fen), "a4")
        self.assertEqual(self.ask("best", "--personality", "mine", "--variant", "ultima")["uci"],
                         "a2a5")

    def test_a_bad_book_says_what_is_wrong(self):
        for book, words in {
            '{ black = "d4 d5 (Nf6 Ke3)" }': r"mine.lua:2: .*Ke3",
            '{ whit = "e4" }': "whit",
            '{ "e4", weight = -1 }': "weight",
            '"e4 {[%weight lots]}"': "weight",
            "{ 7 }": "7",
            "(function() local t = {} t[1] = t return t end)()": "nested",
            "function() while true do end end": "mine.lua:2",
            "function(engine) return engine.nothing end": "nothing",
        }.items():
            with self.subTest(book):
                self.script(book)
                self.assertRegex(self.ask("best", "--personality", "mine", "--difficulty",
                                          self.hasty(), status=1)["detail"], words)

    def test_a_book_that_takes_for_ever_to_read_is_ended(self):
        self.script("""(function() local t = "e4 e5"
          for _ = 1, 7 do local wider = {} for i = 1, 100 do wider[i] = t end t = wider end
          return t end)()""")
        problem = self.ask("best", "--personality", "mine", "--difficulty", self.hasty(), status=1)
        self.assertEqual(problem["code"], "script_error")

    def hasty(self):
        return self.write("hasty.lua", 'return { name = "H", budget = { time = 0.01 } }')


class Files(BookTest):
    def test_a_file_is_read_however_it_was_saved(self):
        self.script('"books/Mine.PGN"')
        text = '[White "Jörg"]\n\n1. e4 {très bien} c5 (1... e5 2. Qh5) *\n'
        for content in (text.encode("utf-8-sig"), text.encode("utf-16"),
                        text.replace("\n", "\r\n").encode("latin-1")):
            self.write(f"{FOLDER}/books/Mine.PGN", content)
            self.assertEqual(self.best("e4", "e5"), "Qh5")
        self.write(f"{FOLDER}/only.lua",
                   'return { name = "O", variants = { "chess" }, book = "books/Mine.PGN" }')
        self.assertTrue(self.ask("personalities", "--verify", "only")["variants"])

    def test_an_edit_counts_from_the_next_move(self):
        self.script('"book.pgn"')
        self.write(f"{FOLDER}/book.pgn", "1. e4 a6 2. d4 b6 *")
        talk = self.converse("--json", "--personality", "mine")
        talk.hear()
        self.assertEqual(talk.ask("e4")["moves"][-1]["san"], "a6")
        self.write(f"{FOLDER}/book.pgn", "1. e4 a6 2. d4 Nc6 *")
        self.assertEqual(talk.ask("d4")["moves"][-1]["san"], "Nc6")

    def test_a_wrong_move_is_named_with_its_line(self):
        self.script('"book.pgn"')
        self.write(f"{FOLDER}/book.pgn", "1. e4 e5\n(1... Ke3) *")
        self.assertRegex(self.fault(), r"book.pgn:2: .*Ke3")

    def test_nothing_outside_the_folder_is_read_or_revealed(self):
        outside = self.write("outside/secret.pgn", "1. a4 *")
        folder = self.script("nil").parent
        (folder / "link.pgn").symlink_to(outside)
        (folder / "door").symlink_to(outside.parent)
        os.mkfifo(folder / "pipe.pgn")
        self.write(f"{FOLDER}-too/secret.pgn", "1. a4 *")
        (folder / "near.pgn").symlink_to(f"{folder}-too/secret.pgn")
        faults = set()
        for name in (str(outside), "../../../outside/secret.pgn", "link.pgn", "door/secret.pgn",
                     "near.pgn", "pipe.pgn", "absent.pgn"):
            self.script(f'"{name}"')
            faults.add(self.fault().replace(name, "NAME"))
        [fault] = faults
        self.assertIn("script's folder", fault)

    def test_files_have_a_limit(self):
        self.script('"book.pgn"')
        os.truncate(self.write(f"{FOLDER}/book.pgn", "1. e4 *"), (8 << 20) + 1)
        self.assertIn("8 MB", self.fault())


class Imitation(BookTest):
    def new(self, *args, games=GAMES, status=0):
        path = self.write("games.pgn", games.replace("\n", "\r\n").encode("latin-1"))
        return self.ask("personalities", "--new", "mine", "--pgn", path, *args, status=status)

    def test_it_opens_like_whoever_played_most(self):
        self.assertEqual(self.new()["book"], {"player": "Müller, Jörg", "white": 1, "black": 1})
        (self.home / "games.pgn").unlink()
        self.assertEqual((set(self.drawn()), set(self.drawn("e4"))), ({"b3"}, {"a6"}))

    def test_a_player_is_chosen_by_part_of_a_name_which_stays_text(self):
        self.new("--player", "thi", games=GAMES.replace("Third", r'Third \"\\'))
        self.assertEqual(self.best(), "e4")
        [listed] = [row for row in self.ask("personalities") if row["name"] == "mine"]
        self.assertEqual(listed["description"], 'Opens like Third "\\.')

    def test_a_doubt_or_a_failure_leaves_nothing(self):
        self.assertIn("Nobody", self.new("--player", "Nobody", status=1)["detail"])
        one_game = GAMES.split('[White "Third')[0]
        self.assertIn("--player", self.new(games=one_game, status=2)["detail"])
        self.assertIn("no player", self.new(games="1. e4 *", status=1)["detail"])
        precious = self.write(f"{FOLDER}/mine-black.pgn", "precious")
        self.assertEqual(self.new(status=1)["code"], "not_written")
        self.assertEqual({path.name: path.read_text() for path in precious.parent.glob("mine*")},
                         {precious.name: "precious"})

    def test_the_options_need_each_other(self):
        for words in ("--pgn", "games.pgn"), ("--new", "mine", "--player", "Third"):
            self.assertEqual(self.ask("personalities", *words, status=2)["code"], "bad_usage")


class Bundled(ProgramTest):
    def test_the_londoner_keeps_to_its_repertoire(self):
        replies = [self.ask("best", "--personality", "londoner", *moves.split())["san"]
                   for moves in ("", "d4 d5", "e4", "d4 d5 c4")]
        self.assertEqual(replies, ["d4", "Bf4", "c6", "c6"])
        self.assertTrue(self.ask("best", "--personality", "londoner", "--why")["why"]["book"])
