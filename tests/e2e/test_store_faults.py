"""A full disk, a read-only folder and a locked store."""
import json
import shlex
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from faults import Locked, NoRoom, ReadOnlyFolder, query, stored_games, until
from harness import FOOLS_MATE, PATIENCE, PROGRAM, TWO_PEOPLE, Conversation
from openapi import DocumentedTest
from sample_lesson import SAMPLE, SAMPLE_PATH
from terminal import ScreenTest

NOT_SAVED = "This game is not being saved."
SAVED_AGAIN = "Saving works again."
RESCUED = ".local/state/rookery/unsaved"


class Player(Conversation):
    """Line mode, with its answers and its warnings in one stream."""

    def __init__(self, process):
        super().__init__(process)
        self.pid, self.said = process.pid, ""

    def _next(self):
        line = self.hear()
        if line.startswith("{"):
            return json.loads(line)
        self.said += line + "\n"
        return None

    def state(self):
        while not (state := self._next()):
            pass
        return state

    def play(self, *lines):
        for line in lines:
            self.tell(line)
            state = self.state()
            assert "code" not in state, state
        return state

    def expect(self, *texts):
        while not all(text in self.said for text in texts):
            self._next()

    def quit(self, status=0):
        self.tell("quit")
        assert self.process.wait(PATIENCE) == status


class LineTest(ScreenTest):
    def start(self, store, *args, launcher=()):
        player = Player(subprocess.Popen(
            [*launcher, PROGRAM, "--json", "--set", f"persistence.path={store}",
             *(args or TWO_PEOPLE)], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", cwd=self.home, env=self.env))
        self.addCleanup(player.kill)
        player.first = player.state()
        return player

    def side_by_side(self, *trials):
        """Each is a scenario and a kind of fault. They mostly wait, so they all run at once."""
        def run(number, scenario, kind):
            scenario(kind(self.home / f"trial-{number}/games.db"))

        with ThreadPoolExecutor(len(trials)) as pool:
            runs = [pool.submit(run, number, *trial) for number, trial in enumerate(trials)]
        for (scenario, kind), each in zip(trials, runs):
            with self.subTest(scenario=scenario.__name__, fault=kind.__name__):
                each.result()


class Recovery(LineTest):
    def test_nothing_is_lost_once_the_store_is_back(self):
        self.write(SAMPLE_PATH, SAMPLE)
        self.side_by_side(
            *((self.in_the_middle_of_a_game, kind) for kind in (NoRoom, Locked)),
            *((self.from_the_first_launch, kind) for kind in (NoRoom, Locked, ReadOnlyFolder)),
            *((self.from_a_later_launch, kind) for kind in (NoRoom, Locked, ReadOnlyFolder)),
            *((self.in_a_lesson, kind) for kind in (NoRoom, ReadOnlyFolder)),
            (self.a_left_game_is_resumed, Locked), (self.changed_elsewhere_meanwhile, NoRoom))

    def in_the_middle_of_a_game(self, fault):
        player = self.start(fault.store)
        player.play("f3")
        fault.begin(player.pid)
        player.play(*FOOLS_MATE[1:], "new", "d4", "new", "c4", "c5")
        player.expect(NOT_SAVED, fault.words, str(fault.store))
        self.assertEqual(stored_games(fault.store), ["f2f3"])
        fault.end(player.pid)
        player.expect(SAVED_AGAIN)
        player.kill()
        self.assertEqual(stored_games(fault.store), ["c2c4 c7c5", "d2d4", "f2f3 e7e5 g2g4 d8h4"])
        [record] = self.ask("stats", "--set", f"persistence.path={fault.store}")
        self.assertEqual(record["black"], 1)

    def from_the_first_launch(self, fault, earlier=()):
        fault.begin()
        player = self.start(fault.store, "--new", *TWO_PEOPLE, launcher=fault.launcher)
        player.expect(NOT_SAVED, fault.words)
        player.play("e4", "new", "d4")
        fault.end(player.pid)
        player.expect(SAVED_AGAIN)
        player.kill()
        self.assertEqual(stored_games(fault.store), ["d2d4", "e2e4", *earlier])

    def from_a_later_launch(self, fault):
        self.play(["a3"], *TWO_PEOPLE, "--set", f"persistence.path={fault.store}")
        self.from_the_first_launch(fault, ["a2a3"])

    def in_a_lesson(self, fault):
        """It was finished before, which the store may be unable to say when it is begun again."""
        self.play([], "--set", f"persistence.path={fault.store}")
        query(fault.store, "INSERT INTO profile_values SELECT profile, 'lesson/sample', "
                           "'step=0 finished=1' FROM games")
        fault.begin()
        player = self.start(fault.store, "learn", "sample", launcher=fault.launcher)
        known = "You have finished" in player.first["view"]["card"]["text"]
        if known:
            player.play("again")
        player.play("next", "e4")
        player.expect("Your progress is not being saved.", fault.words)
        player.play("new")
        fault.end(player.pid)
        player.expect(SAVED_AGAIN)
        player.kill()
        self.assertEqual(dict(query(fault.store, "SELECT name, value FROM profile_values")),
                         {"lesson/sample": "step=2 finished=1",
                          **({} if known else {"course/next": "sample"})})

    def changed_elsewhere_meanwhile(self, fault):
        player = self.start(fault.store)
        player.play("e4")
        fault.begin(player.pid)
        player.play("e5", "Nf3")
        self.play(["c5"], "--set", f"persistence.path={fault.store}")
        fault.end(player.pid)
        player.expect("Both are kept.")
        player.play("Nc6")
        self.assertEqual(stored_games(fault.store), ["e2e4 e7e5 g1f3 b8c6", "e2e4 c7c5"])

    def a_left_game_is_resumed(self, fault):
        screen = self.launch(*TWO_PEOPLE, "--set", f"persistence.path={fault.store}")
        screen.enter("e4")
        screen.expect_square("e4", "P")
        fault.begin()
        screen.enter("e5", "Nf3")
        screen.expect("This game is not being")
        screen.press("F2", "Enter")
        screen.expect_square("e2", "P")
        screen.enter("games")
        screen.click_on("White – Black")
        screen.click_on("Resume")
        screen.expect_square("f3", "N")
        screen.expect("This game is not being")
        fault.end()
        screen.expect_gone("This game is not being")
        self.assertEqual(stored_games(fault.store), ["e2e4 e7e5 g1f3", ""])


class RealDisk(LineTest):
    def test_a_small_file_system_fills_up(self):
        disk = self.home / "disk"
        disk.mkdir()
        mounting = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                    f'mount -t tmpfs -o size=1m tmpfs {shlex.quote(str(disk))} && exec "$@"', "sh"]
        if subprocess.run([*mounting, "true"], capture_output=True).returncode != 0:
            self.skipTest("this system gives a user no mount namespace")
        player = self.start(disk / "games.db", launcher=mounting)
        player.play("e4")
        inside = Path(f"/proc/{player.pid}/root{disk}")
        with self.assertRaises(OSError):
            (inside / "ballast").write_bytes(bytes(1 << 20))
        player.play("e5", "Nf3")
        player.expect(NOT_SAVED, NoRoom.words)
        (inside / "ballast").unlink()
        player.play("Nc6")
        player.expect(SAVED_AGAIN)
        copy = shutil.copytree(inside, self.home / "copy")
        self.assertEqual(stored_games(copy / "games.db"), ["e2e4 e7e5 g1f3 b8c6"])


class Quitting(LineTest):
    def unsaved(self, kind):
        player = self.start(self.store)
        fault = kind(self.store)
        fault.begin(player.pid)
        player.play("e4", "e5", "new", "d4")
        player.expect(NOT_SAVED)
        return player, fault

    def rescued(self):
        return sorted(" ".join(move["san"] for move in self.ask("show", "--pgn", path)["moves"])
                      for path in (self.home / RESCUED).glob("*.pgn"))

    def test_it_tries_once_more(self):
        player, fault = self.unsaved(NoRoom)
        fault.end(player.pid)
        player.quit()
        self.assertEqual((stored_games(self.store), self.rescued()), (["d2d4", "e2e4 e7e5"], []))

    def test_games_are_kept_as_files_even_after_ctrl_c(self):
        player, fault = self.unsaved(Locked)
        player.process.send_signal(signal.SIGTERM if self.ignores_ctrl_c() else signal.SIGINT)
        self.assertLess(player.process.wait(PATIENCE), 0)
        fault.end()
        self.assertEqual(self.rescued(), ["d4", "e4 e5"])
        player.expect("A game could not be saved.", *map(str, (self.home / RESCUED).iterdir()))

    @staticmethod
    def ignores_ctrl_c():
        """As a shell's background job does, and so all that it starts."""
        return signal.getsignal(signal.SIGINT) == signal.SIG_IGN

    def test_games_are_printed_if_no_file_can_be_written(self):
        player, _ = self.unsaved(NoRoom)
        player.quit(status=1)
        player.expect("A game could not be saved.", "1. e4 e5 *", "1. d4 *")
        self.assertEqual(self.rescued(), [])

    def test_the_full_screen_keeps_the_game_when_its_terminal_goes(self):
        screen = self.launch(*TWO_PEOPLE)
        fault = Locked(self.store)
        fault.begin()
        self.addCleanup(fault.end)
        screen.enter("e4")
        screen.expect("This game is not being")
        screen.close()
        folder = self.home / RESCUED
        until(lambda: any(path.stat().st_size for path in folder.glob("*")), "a file")
        self.assertEqual(self.rescued(), ["e4"])

    def test_a_store_that_is_deleted_in_play_is_noticed(self):
        player = self.start(self.store)
        shutil.rmtree(self.store.parent)
        player.play("e4")
        player.quit(status=1)
        player.expect(NOT_SAVED, "moved, replaced or deleted")
        self.assertEqual(self.rescued(), ["e4"])


class Server(DocumentedTest):
    def refused(self, fault, *request):
        answer = self.request(*request)
        self.assertEqual((answer.status, answer.body["code"]), (503, "store_unavailable"), request)
        self.assertIn(fault.words, answer.body["detail"])
        self.assertGreater(int(answer.headers["Retry-After"]), 0)

    def test_nothing_is_acknowledged(self):
        self.serve()
        pid = self.server.process.pid
        for fault in NoRoom(self.store), Locked(self.store):
            game = self.new_game(opponent="human")
            before = self.expect(200, "POST", game + "/moves", {"move": "e4"})
            stored = stored_games(self.store)
            fault.begin(pid)
            self.refused(fault, "POST", game + "/moves", {"move": "e5"})
            self.refused(fault, "POST", game + "/undo", {})
            self.refused(fault, "DELETE", game)
            self.refused(fault, "POST", "/v1/games", {})
            self.assertEqual(self.expect(200, "GET", game), before)
            fault.end(pid)
            self.assertEqual(stored_games(self.store), stored)
            after = self.expect(200, "POST", game + "/moves", {"move": "c5"})
            self.assertEqual(after["revision"], before["revision"] + 1)
            self.assertEqual(stored_games(self.store)[0], "e2e4 c7c5")

    def test_a_folder_that_is_read_only_from_the_start(self):
        fault = ReadOnlyFolder(self.store)
        fault.begin()
        self.launcher = fault.launcher
        self.serve()
        self.refused(fault, "POST", "/v1/games", {})
        fault.end()
        self.new_game(opponent="human")
        self.assertEqual(stored_games(self.store), [""])

    def test_the_computer_keeps_its_move_back(self):
        self.play(["e4"], *TWO_PEOPLE)
        query(self.store, "UPDATE pairings SET black_level = 'beginner', "
                          "black_personality = 'balanced'")
        game = "/v1/games/" + self.ask("games")[0]["id"]
        self.serve()
        fault = Locked(self.store)
        fault.begin()
        states = self.events(game + "/events?view=true")
        waiting = next(state for state in states if state["view"]["warning"] or state["ply"] > 1)
        self.assertEqual(waiting["ply"], 1)
        self.assertIn(fault.words, waiting["view"]["warning"])
        fault.end()
        moved = next(state for state in states if state["ply"] == 2)
        self.assertEqual(stored_games(self.store), ["e2e4 " + moved["moves"][1]["uci"]])
        self.assertEqual(moved["view"]["warning"], "")
