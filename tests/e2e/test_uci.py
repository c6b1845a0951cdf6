"""The UCI front end, as a chess program would drive it."""
import re

from harness import PATIENCE, ProgramTest

UCI = ("--frontend", "uci")
MATE_IN_TWO = "position fen k7/8/2K5/8/8/8/8/7R w - - 0 1"
INFO = re.compile(r"info depth (?P<depth>\d+) seldepth \d+ multipv (?P<rank>\d+) "
                  r"score (?P<score>(cp|mate) -?\d+) nodes (?P<nodes>\d+) nps \d+ time \d+ "
                  r"pv (?P<move>\S+)( \S+)*")


def infos(lines):
    return [INFO.fullmatch(line) for line in lines if line.startswith("info depth")]


def complaints(lines):
    return "\n".join(line for line in lines if line.startswith("info string"))


def best(lines):
    return lines[-1].split()[1]


class EngineTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.engine = self.converse(*UCI)

    def say(self, *commands, until="bestmove"):
        for command in commands:
            self.engine.tell(command)
        lines = [self.engine.hear()]
        while not lines[-1].startswith(until):
            lines.append(self.engine.hear())
        return lines

    def settle(self, *commands):
        """All that is said before the engine is ready again."""
        return self.say(*commands, "isready", until="readyok")[:-1]

    def assert_legal(self, lines, *position):
        self.assertIn(best(lines), [move["uci"] for move in self.ask("show", *position)["legal"]])


class Searching(EngineTest):
    def test_every_limit_ends_in_a_legal_move(self):
        for limit in ("depth 3", "nodes 1", "movetime 1", "wtime 200 btime 200 winc 5 binc 5",
                      "wtime 9999999 btime -20", "wtime 30 btime 30 movestogo 1", "mate 1"):
            with self.subTest(limit):
                self.assert_legal(self.say("position startpos moves e2e4", f"go {limit}"), "e4")

    def test_each_depth_is_reported_and_the_last_line_is_played(self):
        lines = self.say("go depth 5")
        self.assertEqual([int(info["depth"]) for info in infos(lines)][:5], [1, 2, 3, 4, 5])
        self.assertEqual(infos(lines)[-1]["move"], best(lines))
        self.assert_legal([lines[-1].split(maxsplit=2)[2]], best(lines))

    def test_nodes_are_a_limit(self):
        self.assertAlmostEqual(int(infos(self.say("go nodes 3000"))[-1]["nodes"]), 3000, delta=50)

    def test_mates_are_counted_for_both_sides(self):
        self.assertEqual(infos(self.say(MATE_IN_TWO, "go mate 2"))[-1]["score"], "mate 2")
        lines = self.say(f"{MATE_IN_TWO} moves c6b6", "go depth 6")
        self.assertEqual(infos(lines)[-1]["score"], "mate -1")

    def test_a_finished_game_has_no_move(self):
        for fen, score in (("R5k1/5ppp/8/8/8/8/8/K7 b", "mate 0"),
                           ("7k/8/8/8/8/1q6/8/K7 w", "cp 0")):
            lines = self.say(f"position fen {fen} - - 0 1", "go depth 2")
            self.assertEqual(lines, [f"info depth 0 score {score}", "bestmove 0000"])

    def test_no_move_goes_out_unsearched(self):
        """The first move to be tried takes a rook with the queen, and the last one mates."""
        position = "position fen 6k1/5ppp/1p6/r7/8/8/Q7/K3R3 w - - 0 1"
        for level in ("full", "hard"):
            self.settle(f"setoption name Difficulty value {level}")
            for limit in ("nodes 1", "movetime 0", "wtime 0 btime 0", "infinite\nstop"):
                with self.subTest((level, limit)):
                    lines = self.say("ucinewgame", position, f"go {limit}")
                    self.assertNotEqual(infos(lines)[-1]["depth"], "0")
                    self.assertEqual(best(lines), "e1e8")

    def test_empty_clocks_leave_the_other_limits_in_force(self):
        for limits in ("wtime 0 btime 0 movetime 600000", "wtime -5 btime 900 movetime 600000",
                       "wtime 0 btime 0"):
            with self.subTest(limits):
                lines = self.say("ucinewgame", f"go {limits} depth 9")
                self.assertEqual(infos(lines)[-1]["depth"], "9")

    def test_draws_are_left_to_the_referee(self):
        lines = self.say("position startpos moves" + " g1f3 g8f6 f3g1 f6g8" * 50, "go depth 2")
        self.assertEqual(complaints(lines), "")
        self.assert_legal(lines)
        self.assertIn(best(self.say("position fen k7/8/8/8/8/8/8/K7 w - - 0 1", "go depth 2")),
                      ("a1a2", "a1b1", "a1b2"))

    def test_the_search_knows_the_games_history(self):
        shuffle = " g1f3 g8f6 f3g1 f6g8" * 2
        lines = self.say("position fen 1q4nk/8/8/8/8/8/8/6NK w - - 0 1 moves" + shuffle,
                         "go depth 4")
        self.assertEqual((best(lines), infos(lines)[-1]["score"]), ("g1f3", "cp 0"))

    def test_what_is_learnt_lasts_until_a_new_game(self):
        def effort(*commands):
            return int(infos(self.say(*commands, "position startpos", "go depth 8"))[-1]["nodes"])
        first = effort()
        self.assertNotEqual(effort(), first)
        self.assertEqual(effort("ucinewgame"), first)

    def test_searchmoves(self):
        lines = self.say("go searchmoves a2a3 h2h4 depth 4")
        self.assertLessEqual({info["move"] for info in infos(lines)}, {"a2a3", "h2h4"})
        self.assertIn(best(lines), ("a2a3", "h2h4"))

    def test_an_illegal_entry_of_searchmoves_drops_only_itself(self):
        lines = self.say("go searchmoves a2a5 b1a3 what g2g4 depth 3")
        self.assertRegex(complaints(lines), "a2a5.*\n.*what")
        self.assertLessEqual({info["move"] for info in infos(lines)}, {"b1a3", "g2g4"})
        self.assertIn(best(lines), ("b1a3", "g2g4"))

    def test_perft(self):
        lines = self.say("go perft 3", until="Nodes")
        self.assertIn("e2e4: 600", lines)
        self.assertEqual(lines[-1], "Nodes searched: 8902")
        self.assertEqual(self.settle("go perft 30", "stop"), [])

    def test_an_open_ended_search_keeps_its_move_back(self):
        for start, end in (("infinite depth 2", "stop"), ("ponder depth 2", "ponderhit"),
                           ("ponder wtime 100 btime 100", "ponderhit"), ("ponder", "stop")):
            with self.subTest(start):
                self.say(f"go {start}", until="info depth 2")
                self.assertNotIn("bestmove", "".join(self.settle()))
                self.assert_legal(self.say(end))
                self.assertEqual(self.settle("stop", "ponderhit"), [])

    def test_it_leaves_in_the_middle_of_a_search_and_stores_nothing(self):
        for ending in ("", "quit\n"):
            typed = f"position startpos moves e2e4\ngo infinite\n{ending}"
            done = self.run_program(*UCI, typed=typed)
            self.assert_legal(done.stdout.splitlines(), "e4")
            self.assertEqual(done.stderr, "")
        self.assertFalse(self.store.exists())


class Threads(EngineTest):
    def test_several_lines_on_two_threads(self):
        lines = self.say("setoption name Threads value 2", "setoption name multipv value 3",
                         "go depth 7")
        self.assertEqual([info["rank"] for info in infos(lines)[-3:]], ["1", "2", "3"])
        self.assertEqual(len({info["move"] for info in infos(lines)[-3:]}), 3)

    def test_everything_may_change_during_a_search(self):
        self.say("setoption name Threads value 2", "go infinite", until="info depth 6")
        self.assert_legal(self.say("ucinewgame", "setoption name Hash value 2",
                                   "position startpos moves d2d4", "go movetime 50"))
        self.assert_legal(self.say(), "d4")
        self.engine.tell("quit")
        self.assertEqual(self.engine.process.wait(PATIENCE), 0)


class Options(EngineTest):
    def test_the_list_offers_what_is_installed(self):
        listed = "\n".join(self.say("uci", until="uciok"))
        self.assertRegex(listed, "UCI_Variant type combo default chess .*var ultima")
        self.assertRegex(listed, "Difficulty type combo default full var full var beginner")

    def test_chess960_castles_onto_the_rook(self):
        position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1"
        self.assertIn("e1g1: 1", self.say(position, "go perft 1", until="Nodes"))
        self.assertIn("e1h1: 1", self.say("setoption name UCI_Chess960 value true", position,
                                          "go perft 1", until="Nodes"))
        self.assertIn("g1f3: 1", self.say("position startpos", "go perft 1", until="Nodes"))

    def test_another_game(self):
        lines = self.say("setoption name UCI_Variant value ultima", "position startpos moves e2e5",
                         "go depth 3")
        self.assert_legal(lines, "--variant", "ultima", "e2e5")

    def test_only_the_command_line_chooses_another_game_to_begin_with(self):
        self.write(self.settings_file, "[game]\nvariant = ultima\n")
        for args, game, moves in (((), "chess", 20), (("--variant", "ultima"), "ultima", 32)):
            self.engine = self.converse(*UCI, *args)
            said = "\n".join(self.say("uci", "go perft 1", until="Nodes"))
            self.assertIn(f"UCI_Variant type combo default {game} ", said)
            self.assertIn(f"Nodes searched: {moves}", said)

    def test_a_level_shows_no_more_lines_than_were_asked_for(self):
        self.settle("setoption name Difficulty value beginner")
        for count in (1, 2):
            lines = self.say(f"setoption name MultiPV value {count}", "go depth 3")
            self.assertEqual(max(int(info["rank"]) for info in infos(lines)), count)

    def test_a_level_keeps_to_its_depth(self):
        lines = self.say("setoption name Difficulty value easy", "go movetime 600000")
        self.assertEqual(int(infos(lines)[-1]["depth"]),
                         self.ask("best", "--difficulty", "easy")["depth"])

    def test_a_rating_counts_only_while_strength_is_limited(self):
        def nodes():
            return int(infos(self.say("go nodes 20000"))[-1]["nodes"])

        self.settle("setoption name UCI_Elo value 400")
        self.assertGreater(nodes(), 5000)
        self.settle("setoption name UCI_LimitStrength value true")
        self.assertLess(nodes(), 5000)

    def test_a_personality_chooses_and_remembers_for_one_game(self):
        self.write(".config/rookery/personalities/edgy.lua", """return {
            name = "Edgy",
            choose = function(pos, engine)
              local wanted = engine.memory.moved and "h2h3" or "a2a3"
              engine.memory.moved = true
              for _, move in ipairs(pos:moves()) do
                if move.uci == wanted then return move end
              end
            end }""")
        self.assertEqual(self.settle("setoption name Personality value edgy"), [])
        played = [best(self.say(before, "go depth 2")) for before in ("", "", "ucinewgame")]
        self.assertEqual(played, ["a2a3", "h2h3", "a2a3"])

    def test_a_broken_script_costs_no_move(self):
        self.write(".config/rookery/personalities/broken.lua",
                   'return { name = "Broken", choose = function() error("oops") end }')
        lines = self.say("setoption name Personality value broken", "go depth 2")
        self.assertIn("oops", complaints(lines))
        self.assert_legal(lines)


class BadInput(EngineTest):
    def test_a_refused_position_gets_no_move(self):
        for command, cause in (("position fen 8/8 w", "rank"), ("position", "startpos"),
                               ("position startpos moves d2d4 e7e4", "e7e4"),
                               ("position startpos moves" + " " * 2_000_000, "too long")):
            with self.subTest(cause):
                self.assertIn(cause, complaints(self.settle(command)))
                self.assertIn(cause, complaints(self.settle("go perft 1")))
                for go in ("go depth 2 searchmoves e2e4", "go infinite\nstop"):
                    lines = self.say(go)
                    self.assertIn(cause, complaints(lines))
                    self.assertEqual(lines[1:], ["bestmove 0000"])
                self.assert_legal(self.say("position startpos moves c2c4", "go depth 2"), "c4")

    def test_the_cause_is_named_and_the_position_stays(self):
        self.settle("position startpos moves e2e4")
        for command, cause in (("setoption name Hash value lots", "lots"),
                               ("setoption name Threads value 0", "1 to 256"),
                               ("setoption name Ponder value maybe", "true, false"),
                               ("setoption name UCI_Variant value go", "chess960"),
                               ("setoption name Book File value x", "Book File"),
                               ("x" * 2_000_000, "too long")):
            with self.subTest(cause):
                self.assertIn(cause, complaints(self.settle(command)))
        self.assert_legal(self.say("go depth 2"), "e4")

    def test_a_bad_go_is_still_answered(self):
        for command, cause in (("go depth deep", "depth"), ("go depth 2 searchmoves e2e5", "e5")):
            lines = self.say(command)
            self.assertIn(cause, complaints(lines))
            self.assert_legal(lines)

    def test_unknown_words_are_skipped(self):
        self.assertEqual(self.settle("xyzzy", "", "debug on"), [])
        lines = self.say("please  position\tstartpos moves e2e4\r", "go on depth 2")
        self.assert_legal(lines, "e4")
