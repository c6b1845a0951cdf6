"""What can be read from a store that is damaged, or that cannot be written."""
import json
import re
import shutil
import subprocess
from pathlib import Path

from faults import Locked, NoRoom, ReadOnlyFolder, query, stored_games
from harness import PATIENCE, TWO_PEOPLE, ProgramTest

PAGE = 4096
GAMES = 1000
FORMAT1_STORE = Path(__file__).parents[1] / "promises/1.0/games.db"


def zero_page(store, number):
    with store.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def games_in(pgn):
    return {game.strip() for game in re.split(r'(?m)^(?=\[Event )', pgn.replace(
        '[RookeryMoreGames "1"]\n', "")) if game.startswith("[Event ")}


class Damaged(ProgramTest):
    def fill(self, words=lambda number: {0: 2500, 50: 300}.get(number % 100, 3)):
        pgn = "".join(f'[Round "{number}"]\n\n1. c4 {{{"word " * words(number)}}} c5 *\n\n'
                      for number in range(GAMES))
        self.ask("games", "--import", self.write("many.pgn", pgn))

    def export(self):
        done = subprocess.run([self.program, "games", "--export"], capture_output=True, text=True,
                              env=self.env, timeout=PATIENCE)
        told = re.search(r"missing: (\d+)\.", done.stderr)
        self.assertEqual(done.returncode, 1 if told else 0, done.stderr)
        return games_in(done.stdout), int(told[1]) if told else 0

    def pages_of_every_kind(self):
        pages = {1} | {page for (page,) in query(
            self.store, "SELECT rootpage FROM sqlite_schema WHERE rootpage > 0")}
        content = self.store.read_bytes()
        by_kind = {}
        for number in range(2, len(content) // PAGE + 1):
            start = content[(number - 1) * PAGE:][:4]
            by_kind.setdefault(start[0] or ("overflow", any(start)), []).append(number)
        self.assertEqual(len(by_kind), 6)  # leaves and others of tables, indexes and long texts
        return sorted(pages | {each[len(each) // 2] for each in by_kind.values()})

    def test_a_lost_page_costs_only_its_own_games_and_they_are_counted(self):
        self.fill()
        sound, (every_game, _) = self.store.read_bytes(), self.export()
        losses = []
        for page in [*self.pages_of_every_kind(), "last"]:
            with self.subTest(page):
                self.store.write_bytes(sound[:-PAGE] if page == "last" else sound)
                if page != "last":
                    zero_page(self.store, page)
                before = self.store.read_bytes()
                games, missing = self.export()
                self.assertTrue(games <= every_game)
                self.assertEqual(len(games) + missing, GAMES)
                self.assertLess(missing, 40)
                self.assertTrue(self.store.read_bytes() == before)
                losses.append(missing)
        self.assertGreater(max(losses), 0)

    def test_the_list_is_valid_json_in_order_and_says_what_is_missing(self):
        self.fill()
        every_id = [game["id"] for game in self.ask("games")]
        zero_page(self.store, self.store.read_bytes().index(b"Round\t701\n") // PAGE + 1)
        done = self.run_program("games", "--json", status=1)
        listed = [game["id"] for game in json.loads(done.stdout)]
        self.assertEqual(listed, [each for each in every_id if each in listed])
        self.assertGreater(len(listed), GAMES - 40)
        self.assertIn(f"missing: {GAMES - len(listed)}.", done.stderr)

    def test_a_damaged_store_of_the_first_format_is_exported(self):
        self.write(self.store, FORMAT1_STORE.read_bytes())
        every_game, _ = self.export()
        self.write(self.store, FORMAT1_STORE.read_bytes())
        zero_page(self.store, 1)
        self.assertEqual(self.export(), (every_game, 0))

    def test_a_large_store_takes_no_game_without_a_word(self):
        self.fill(lambda number: 600)
        self.assertGreater(self.store.stat().st_size, 2 << 20)
        zero_page(self.store, self.store.read_bytes().index(b"word word", 1 << 20) // PAGE + 1)
        done = self.run_program("--new", *TWO_PEOPLE, typed="e4\n", status=1)
        self.assertIn("damaged", done.stderr)


class Unwritable(ProgramTest):
    def under(self, fault, *args):
        done = subprocess.run([*fault.launcher, self.program, *args], input="", text=True,
                              capture_output=True, env=self.env, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def assert_readable(self, *listing):
        """Under each fault it reads as it does without, and is left as it was."""
        files = {path: path.read_bytes() for path in self.store.parent.iterdir()}
        commands = [("--json", "games", *listing), ("games", "--export")]
        answers = [self.run_program(*command).stdout for command in commands]
        last = json.loads(answers[0])[0]
        for kind in NoRoom, ReadOnlyFolder:
            with self.subTest(kind.__name__):
                shutil.rmtree(self.store.parent)
                for path, content in files.items():
                    self.write(path, content)
                fault = kind(self.store)
                fault.begin()
                self.addCleanup(self.store.parent.chmod, 0o700)
                self.assertEqual([self.under(fault, *command) for command in commands], answers)
                resumed = self.under(fault, "--json", "--resume", last["id"]).splitlines()[0]
                self.assertEqual(json.loads(resumed)["ply"], last["ply"])
                self.assertTrue(self.store.read_bytes() == files[self.store])

    def test_a_store_with_moves_in_its_log(self):
        self.play(["d4"], *TWO_PEOPLE)
        player = self.converse("--json", "--new", *TWO_PEOPLE)
        player.hear()
        player.ask("e4")
        player.ask("c5")
        player.kill()
        Path(f"{self.store}-shm").unlink()
        self.assertNotIn(b"c7c5", self.store.read_bytes())
        self.assert_readable()

    def test_a_store_of_the_first_format(self):
        self.write(self.store, FORMAT1_STORE.read_bytes())
        [(profile,)] = query(self.store, "SELECT profile FROM games WHERE id = 't1gqrecwmk'")
        self.assert_readable("--profile", profile)


class Contended(ProgramTest):
    def test_quitting_waits_for_a_lock_that_a_move_would_not(self):
        player = self.converse("--json", *TWO_PEOPLE, stderr=subprocess.DEVNULL)
        player.hear()
        lock = Locked(self.store)
        lock.begin()
        player.ask("e4")
        player.tell("quit")
        with self.assertRaises(subprocess.TimeoutExpired):
            player.process.wait(0.5)
        lock.end()
        self.assertEqual((player.process.wait(PATIENCE), stored_games(self.store)), (0, ["e2e4"]))

    def test_first_launches_at_once_all_save(self):
        moves = ["a2a3", "b2b3", "c2c3", "d2d3"]
        players = [self.converse("--json", "--new", *TWO_PEOPLE) for _ in moves]
        for player, move in zip(players, moves):
            player.tell(f"{move}\nquit")
        self.assertEqual([player.process.wait(PATIENCE) for player in players], [0] * 4)
        self.assertEqual(sorted(stored_games(self.store)), moves)
