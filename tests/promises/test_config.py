"""Scripts, lessons and settings that were written for a release still work, and cover it."""
import re
from configparser import ConfigParser

from harness import ROOT
from releases import FIRST, HERE, PromiseTest, frozen

PLAYER = ("--difficulty", "thorough", "--personality", "everything")
USES = {"Position": "pos[.:]{}", "Move": r"move\.{}", "Line": r"line\.{}", "Motif": r"motif\.{}",
        "Engine": r"engine\.{}", "Squares": r"squares\.{}", "EndedGame": r"game\.{}",
        "Offer": r"offer\.{}", "Clock": r"clock\.{}"}


def text_of(pattern):
    return "\n".join(path.read_text() for path in frozen(pattern))


class Scripts(PromiseTest):
    def test_they_get_the_same_answers(self):
        self.install("levels")
        self.install("personalities")
        self.assertEqual(self.ask("best", *PLAYER, "e4", "d5")["san"], "exd5")
        self.assertEqual(self.ask("best", *PLAYER, "--variant", "ultima")["uci"], "a2a3")

    def test_only_a_pass_is_called_one(self):
        player = ("--difficulty", "easy", "--personality", *frozen("config/*/patient.lua"))
        self.assertEqual(self.ask("best", *player, "e4", "e5", "Nf3", "Qh4")["san"], "Nxh4")

    def test_tables_and_other_positions_are_searched(self):
        player = ("--difficulty", "easy", "--personality", *frozen("config/*/knightly.lua"))
        fen = "4k3/p7/8/2n1b3/3P4/8/P7/6K1 w - - 0 1"
        self.assertEqual(self.ask("best", *player, "--fen", fen)["san"], "dxc5")

    def test_a_level_judges_lines(self):
        player = ("--difficulty", *frozen("config/*/contrary.lua"))
        self.assertEqual(self.ask("best", *player, "f3", "e5")["san"], "g4")

    def test_a_book_is_followed(self):
        player = ("--difficulty", "easy", "--personality", *frozen("config/*/bookish.lua"))
        for start, move in (("", "a2a3"), ("a3 h6", "b2b3"), ("a3 a6", "h2h3"), ("e4", "h7h5"),
                            ("e4 h5 Nf3", "h8h6"), ("--variant ultima", "h2h3"),
                            ("--fen 4k3/8/8/8/8/8/P7/R3K3_w", "a1b1")):
            with self.subTest(start):
                self.assertEqual(self.ask("best", *player, *start.split())["uci"], move)

    def test_a_journal_outlasts_a_resigned_game(self):
        player = ("--new", "--difficulty", "easy", "--personality", *frozen("config/*/diarist.lua"))
        _, first, over = self.play(["e4", "h3"], *player, "--clock", "90+3")
        self.assertEqual(first["moves"][1]["san"], "a6")
        self.assert_kept(over, {"result": "1-0", "reason": "resignation"})
        self.assertEqual(self.ask("personalities", "--journal", player[-1])["journal"], {
            "games": 1, "clock": [1, 1, 3],
            "last": ["1-0", "resignation", 0, "black", "human", 0, "e4"]})
        self.assertEqual(self.play(["e4"], *player)[-1]["moves"][1]["san"], "h6")

    def test_a_script_answers_a_draw_offer(self):
        player = ("--difficulty", "easy", "--personality", *frozen("config/*/diarist.lua"))
        for fen, result in (("3qk3/p7/8/8/8/8/4P3/4K3 w", "1/2-1/2"),
                            ("4k3/p7/8/8/8/8/4P3/3QK3 w", "*")):
            self.assertEqual(self.play(["e3", "draw"], *player, "--fen", fen)[-1]["result"], result)

    def test_they_use_every_name_of_the_api(self):
        definitions = (ROOT / "ai-scripts/rookery.d.lua").read_text()
        wanted = [f"{term} =" for term in re.findall(r'^---\| "(\w+)"', definitions, re.M)]
        for definition in re.split(r"---@class (?:\(exact\) )?", definitions)[1:]:
            use = USES.get(definition.split()[0], "{} =")
            names = re.findall(r"^(?:---@field |function \w+[.:])(\w+)", definition, re.M)
            wanted += map(use.format, names)
        self.assertIn("pos[.:]play", wanted)
        scripts = text_of("config/*/*.lua")
        self.assertEqual([use for use in wanted if not re.search(rf"\b{use}(?!\w)", scripts)], [])


class Lessons(PromiseTest):
    def test_they_prove_what_they_claim(self):
        self.run_program("learn", "--verify", *frozen("config/lessons/*.lesson"))

    def test_one_with_a_korean_id_is_taken_in_korean_notation(self):
        self.install("lessons")
        states = self.play(["71", "i10", "next", "b1c3", "79졸78", "pass", "next", "a1a10", "next"],
                           "learn", "장기-낱말")
        self.assertIn("Not that one.", states[4]["view"]["card"]["feedback"])
        self.assertEqual([row["id"] for row in self.ask("learn", "--list") if row["finished"]],
                         ["장기-낱말"])

    def test_they_use_every_key_and_claim(self):
        course = ROOT / "plugins/tutor/course"
        keys = re.findall(r'\[KEY_\w+\] = "(.+?)"', (course / "lesson.c").read_text())
        claims = re.findall(r'{"(.+?)", prove_', (course / "claims.c").read_text())
        self.assertTrue(keys and claims)
        lessons = text_of("config/lessons/*.lesson")
        wanted = [f"\n{key}:" for key in keys] + [f": {claim}" for claim in claims]
        self.assertEqual([use for use in wanted if use not in lessons], [])


class Settings(PromiseTest):
    def test_every_key_is_read(self):
        self.install("levels")
        self.install("personalities")
        self.assert_kept(self.ask("config", "--config", FIRST / "config/rookery.ini"), {
            "game": {"variant": "ultima", "opponent": "human", "colour": "random"},
            "ai": {"difficulty": "thorough", "personality": "everything", "threads": 2},
            "ui": {"frontend": "http", "language": "ko", "show_moves": False, "coach": True,
                   "theme": "dark"},
            "persistence": {"enabled": False, "store": "sqlite", "profile": "민지",
                            "path": str(self.home / "kept.db")},
            "plugins": {"path": str(FIRST / "config/levels")},
            "http": {"host": "localhost", "port": 0, "allow_origins": "https://club.example",
                     "timeout": 31, "game_timeout": 301}})

    def test_the_keys_of_release_2_are_read(self):
        self.assert_kept(self.ask("config", "--config", HERE / "2.0/config/rookery.ini"), {
            "game": {"variant": "janggi", "opponent": "remote", "colour": "black", "clock": "5+3"},
            "ai": {"difficulty": "1500", "network": "none"},
            "analysis": {"lines": 5, "engine": "/usr/games/stockfish,Threads=2"},
            "ui": {"board": "contrast", "pieces": "hangul", "large_text": True, "sounds": False},
            "files": {"encoding": "cp949", "openings": str(self.home / "names.pgn")}})

    def test_they_use_every_key(self):
        used = ConfigParser()
        used.read(frozen("config/rookery.ini"), encoding="utf-8")
        self.assertEqual([f"{section}.{key}" for section, keys in self.ask("config").items()
                          for key in keys if not used.has_option(section, key)], [])
