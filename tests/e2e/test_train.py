"""rookery train, and the networks that it makes."""
import json
import resource
import signal
import subprocess

from faults import until
from harness import PATIENCE, PROGRAM, RACE, ProgramTest

BRIEFLY = ("--minutes", 0.01, "--nodes", 20)
BUNDLED = PROGRAM.parent / "share/rookery/networks"
TELLER = """return { name = "Teller", choose = function(pos, engine)
  error(("%s=%d"):format("network", pos:term(pos.side, "network")))
end }"""
LOPSIDED = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QK2R b KQ - 0 9"


class NetworkTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.folder = self.home / ".local/share/rookery/networks"

    def search(self, *args, network="auto"):
        """What a short search over UCI reports at each depth, and its complaints."""
        engine = self.converse(*args, "--frontend", "uci", stderr=subprocess.DEVNULL)
        engine.tell(f"setoption name EvalFile value {network}")
        engine.tell("go depth 5")
        lines = list(iter(lambda: (line := engine.hear()).startswith("bestmove") or line, True))
        return ([line.split(" nodes ")[0] for line in lines if line.startswith("info depth")],
                [line for line in lines if line.startswith("info string")])


class Training(NetworkTest):
    def start(self, *args, **options):
        process = subprocess.Popen([PROGRAM, "--json", "train", *RACE, *map(str, args)], text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=self.home,
                                   env=self.env, **options)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def await_games(self, size):
        games = self.folder / "race.games"
        until(lambda: games.exists() and games.stat().st_size >= size, "enough games")
        return games

    def gather(self, size, *args):
        process = self.start("--minutes", 60, "--nodes", 20, *args)
        self.await_games(size)
        process.send_signal(signal.SIGINT)
        return json.loads(process.communicate(timeout=PATIENCE)[0])

    def test_a_game_that_brings_only_its_rules_gets_stronger(self):
        untrained = self.search(*RACE)
        stopped = self.gather(150000)
        self.assertTrue(stopped["stopped"])
        trained = self.ask("train", *RACE, "--minutes", 0, "--nodes", 20)
        self.assertEqual(trained["file"], str(self.folder / "race.net"))
        self.assertGreater(trained["positions"], stopped["positions"])
        self.assertGreater(trained["generations"][-1]["elo"], 50)
        self.assertNotEqual(self.search(*RACE), untrained)
        self.assertEqual(self.search(*RACE, network="none"), untrained)
        self.assertIn("█", self.run_program("train", *RACE, *BRIEFLY).stdout)

    def test_a_network_that_does_not_win_is_not_used(self):
        before = self.search()
        answer = self.ask("train", *BRIEFLY)
        self.assertEqual((answer["kept"], answer["file"]),
                         (False, str(self.folder / "chess.lost.net")))
        self.assertEqual(self.search(), before)

    def test_a_kill_loses_no_game_that_was_written_and_a_second_training_is_refused(self):
        process = self.start("--minutes", 60, "--nodes", 20)
        games = self.await_games(3000)
        self.assertIn("Another training", self.ask("train", *RACE, *BRIEFLY, status=1)["detail"])
        process.kill()
        process.wait()
        written = games.read_bytes()[:-5]
        games.write_bytes(written)
        self.assertGreater(self.ask("train", *RACE, *BRIEFLY)["positions"], len(written) / 5)
        self.assertTrue(games.read_bytes().startswith(written))

    def test_a_full_disk_is_named_and_keeps_the_last_network(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        last = self.write(self.folder / "race.net", b"the last")
        process = self.start("--minutes", 60, "--nodes", 20, preexec_fn=limit_files)
        problem = json.loads(process.communicate(timeout=PATIENCE)[0])
        self.assertEqual((process.returncode, problem["code"]), (1, "not_written"))
        self.assertIn("race.games", problem["detail"])
        self.assertEqual(last.read_bytes(), b"the last")

    def test_another_machines_games_are_taken_in_once(self):
        self.gather(3000)
        theirs = (self.folder / "race.games").rename(self.home / "theirs")
        body = theirs.read_bytes().split(b"race\n", 1)[1]
        self.ask("train", *RACE, *BRIEFLY, theirs, theirs)
        self.assertEqual((self.folder / "race.games").read_bytes().count(body), 1)

        for wrong, cause in [(theirs, "of race, not of chess"), ("none", "No such file"),
                             (BUNDLED / "chess.net", "no file of training games")]:
            self.assertIn(cause, self.ask("train", *BRIEFLY, wrong, status=1)["detail"])

    def test_wrong_options_are_named(self):
        for option, value in [("--minutes", "soon"), ("--minutes", "-1"), ("--nodes", 0)]:
            self.assertIn(option, self.ask("train", option, value, status=2)["detail"])
        self.assertIn("no games", self.ask("train", "--minutes", 0, status=2)["detail"])


class Playing(NetworkTest):
    def test_each_bundled_game_has_a_small_network(self):
        for game in "chess", "chess960", "ultima", "janggi":
            with self.subTest(game):
                scores, complaints = self.search("--variant", game)
                self.assertNotEqual(scores, self.search("--variant", game, network="none")[0])
                self.assertEqual(complaints, [])
        self.assertLess(max(file.stat().st_size for file in BUNDLED.iterdir()), 2 << 20)

    def test_a_bad_network_is_refused_by_name_and_play_goes_on(self):
        whole = (BUNDLED / "chess.net").read_bytes()
        without = self.search(network="none")[0]
        for content, cause in [(whole[:-1], "cut short"), (whole[:20], "cut short"),
                               (whole[:5000] + b"\x7f\x7f" + whole[5002:], "damaged"),
                               (b"", "no network"), (None, "No such file"),
                               ((BUNDLED / "ultima.net").read_bytes(), "ultima, not for chess")]:
            with self.subTest(cause):
                path = self.home / "gone.net" if content is None else self.write("my.net", content)
                scores, (complaint,) = self.search(network=path)
                self.assertEqual(scores, without)
                self.assertIn(str(path), complaint)
                self.assertIn(cause, complaint)
                done = self.run_program("best", "--set", f"ai.network={path}")
                self.assertEqual(done.stderr.count(cause), 1)

    def test_a_damaged_one_of_the_users_gives_way_to_the_bundled_one(self):
        bundled = self.search()[0]
        self.write(self.folder / "chess.net", b"Rookery network 1\n")
        self.assertEqual(self.search()[0], bundled)
        said = self.run_program("--plain", typed="e4\n").stderr
        self.assertEqual(said.count("chess.net is cut short"), 1)

    def test_scripts_see_it_as_a_term_unless_their_level_plays_without(self):
        teller = self.write("teller.lua", TELLER)

        def term(level, fen=LOPSIDED):
            said = self.ask("match", f"{level}:{teller}", f"{level}:{teller}", "--fen", fen,
                            "--games", 2, status=1)["detail"]
            return int(said.split("network=")[1].split()[0])

        self.assertNotEqual(term("hard"), 0)
        self.assertEqual([term(level) for level in ("beginner", "easy", "normal")], [0, 0, 0])
        self.assertEqual(term("hard", "8/8/8/4k3/8/8/8/KBN5 w - - 0 1"), 0)
