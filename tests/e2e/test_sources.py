"""What serves every game knows no game but by its rules."""
import re
import unittest

from harness import ROOT

SUFFIXES = {".c", ".h", ".js", ".css", ".html", ".json", ".ui", ".po", ".txt"}


def files_with(pattern, *rooms):
    return [str(path.relative_to(ROOT)) for room in rooms for path in (ROOT / room).rglob("*")
            if path.suffix in SUFFIXES and re.search(pattern, path.read_text(encoding="utf-8"))]


class Sources(unittest.TestCase):
    def test_no_game_plugin_is_named(self):
        names = "(?i)ultima|janggi"
        self.assertTrue(files_with(names, "plugins"))
        self.assertEqual(files_with(names, "host", "frontends"), [])

    def test_no_board_is_taken_for_eight_by_eight(self):
        helpers = (r"\b(RK_SQUARE_COUNT|RK_BOARD_SIDE|rk_square_at|rk_file_of|rk_rank_of"
                   r"|rk_square_name|rk_read_square)\b")
        self.assertTrue(files_with(helpers, "core/chess"))
        self.assertEqual(files_with(helpers, "host", "frontends", "plugins/tutor"),
                         ["host/seats/lua/api/sets.c"])  # where sets stop being integers
