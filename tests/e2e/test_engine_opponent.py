"""An external engine as the opponent in a game, and who may have it run."""
import os
import pty
import subprocess
import time

from harness import PATIENCE, PROGRAM
from server import ServerTest
from test_match_engines import mock


class EngineTest(ServerTest):
    def heard(self):
        log = self.home / "a.log"
        return log.read_text().splitlines() if log.exists() else []

    def await_orders(self, count):
        deadline = time.monotonic() + PATIENCE
        while sum(line.startswith("go ") for line in self.heard()) < count:
            self.assertLess(time.monotonic(), deadline, self.heard())
            time.sleep(0.01)

    def assert_moves(self, state, moves):
        self.assertEqual([move["san"] for move in state["moves"]], moves.split())


class PlayTest(EngineTest):
    def test_it_plays_under_its_name_and_is_sent_away_at_the_end(self):
        said = self.run_program("--black", mock("a"), typed="e4\nd4\npgn\n").stdout
        self.assertIn('[Black "a"]', said)
        self.assertIn("1. e4 Nf6 2. d4 Ng8 *", said)
        self.assertEqual([line for line in self.heard() if line.startswith(("uci", "go", "quit"))],
                         ["uci", "quit",  # to learn its options
                          "uci", "ucinewgame", "go movetime 1000", "go movetime 1000", "quit"])

    def test_it_is_told_the_clocks(self):
        self.play(["e4"], "--black", mock("a"), "--clock", "60+2")
        self.assertIn("go wtime 3602000 btime 3600000 winc 2000 binc 2000", self.heard())

    def test_its_flag_falls(self):
        state = self.play(["e4"], "--black", mock("a", "silent"), "--clock", "0.02+0")[-1]
        self.assertEqual((state["result"], state["reason"]), ("1-0", "timeout"))

    def test_a_resumed_game_has_it_again(self):
        self.play(["e4"], "--black", mock("a"))
        self.assert_moves(self.play(["d4"])[-1], "e4 Nf6 d4 Ng8")
        self.assertEqual(self.heard().count("ucinewgame"), 2)

    def test_undo_stops_it_and_drops_its_move(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([PROGRAM, "--frontend", "cli", "--black", mock("a", "dawdle"),
                               "--clock", "60+0"], stdin=terminal, stdout=subprocess.DEVNULL,
                              cwd=self.home, env=self.env) as game:
            self.addCleanup(game.kill)
            os.write(keyboard, b"e4\n")
            self.await_orders(1)
            os.write(keyboard, b"undo\nd4\n")
            self.await_orders(2)
            os.write(keyboard, b"undo\nquit\n")
        heard = self.heard()
        self.assertEqual(heard.count("ucinewgame"), 1)
        self.assertRegex("\n".join(heard), r"moves e2e4\ngo .*\nstop\nposition .* moves d2d4\ngo ")
        self.assert_moves(self.ask("show", "--resume", self.ask("games")[0]["id"]), "")

    def test_after_a_fault_rookery_plays_on(self):
        for name, fault, words in [("b", "crash", "b has crashed or quit."),
                                   ("c", "a1a8", "c gave an illegal move: a1a8.")]:
            with self.subTest(fault):
                said = self.run_program("--black", mock(name, fault), "--difficulty", "easy",
                                        typed="Nf3\nNg1\nNh3\n").stdout
                self.assertEqual(said.count(f"{words} Rookery plays on in its place."), 1)
                self.assertEqual(said.count("\nBlack "), 3)

    def test_without_a_clock_a_hang_is_a_fault(self):
        said = self.run_program("--black", mock("a", "silent"), "--difficulty", "easy",
                                typed="e4\n").stdout
        self.assertRegex(said, "a did not answer in time. Rookery plays on in its place.\nBlack ")

    def test_a_command_that_cannot_run_starts_no_game(self):
        self.assertEqual(self.ask("--black", "uci:./missing", status=1)["code"], "bad_engine")
        self.assertEqual(self.ask("games"), [])

    def test_it_does_not_outlive_a_killed_program(self):
        game = self.converse("--json", "--black", mock("a", "hang"), "--clock", "60+0",
                             stderr=subprocess.PIPE)
        game.tell("e4\nd4")
        self.await_orders(2)
        game.process.kill()
        # The engine has the pipe too, and reads its own input no more.
        subprocess.run(["cat"], stdin=game.process.stderr, timeout=PATIENCE, check=True)

    def test_its_standard_error_stays_off_a_terminal(self):
        noisy = ["--black", 'uci:sh -c "echo noise >&2; echo uciok"', "--difficulty", "easy"]
        self.assertIn("noise", self.run_program(*noisy, typed="e4\n").stderr)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([PROGRAM, *noisy], input=b"e4\n", stdout=subprocess.DEVNULL, stderr=terminal,
                       env=self.env, timeout=PATIENCE, check=True)
        os.write(terminal, b"end")
        self.assertNotIn(b"noise", os.read(screen, 4096))

    def test_the_record_has_its_name(self):
        self.play(["e4", "Bc4", "Qh5", "Qxf7"], "--black", mock("a", options=",name=Shuffler"))
        said = self.run_program("stats").stdout
        self.assertIn("Shuffler", said)
        self.assertNotIn("uci:", said)


class PermissionTest(EngineTest):
    def stored_game(self):
        """The id of a game against the engine, which has left no log."""
        game = self.play(["e4"], "--black", mock("a"))[-1]["id"]
        (self.home / "a.log").unlink()
        return game

    def test_no_request_names_an_engine(self):
        self.serve()
        for member in ("white", "black", "difficulty", "personality", "opponent"):
            with self.subTest(member):
                answer = self.request("POST", "/v1/games", {"colour": "black", member: mock("a")})
                self.assertIn(answer.status, (400, 422), answer.body)
        self.stop()
        self.assertEqual(self.heard(), [])

    def test_a_server_runs_no_stored_engine(self):
        path = f"/v1/games/{self.stored_game()}"
        self.serve()
        moved = self.request("POST", f"{path}/moves?wait=true", {"move": "d4"})
        self.assert_moves(moved.body, "e4 Nf6 d4")
        self.assertFalse(moved.body["thinking"])
        self.stop()
        self.assertEqual(self.heard(), [])

    def test_a_backup_runs_it_only_once_it_has_been_named_here(self):
        game = self.stored_game()
        self.write("backup.pgn", self.run_program("games", "--export").stdout)
        self.env["HOME"] = str(self.home / "elsewhere")
        self.run_program("games", "--import", "backup.pgn")
        said = self.run_program("--resume", game, typed="d4\n").stderr
        self.assertIn("external engine", said)
        self.play(["d4"], "--pgn", "backup.pgn")
        self.assertEqual(self.heard(), [])

        self.play([], "--black", mock("a"))
        self.assert_moves(self.play([], "--resume", game)[-1], "e4 Nf6 d4 Ng8")
