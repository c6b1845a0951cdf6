"""Every game out as PGN, and back into another store."""
import os
import pty
import shutil
import subprocess

from faults import query, stored_moves
from harness import FOOLS_MATE, REPETITION, PATIENCE, PROGRAM, TWO_PEOPLE, ProgramTest

ANNOTATED = """[Event "Club \\"night\\""]
[White "김민수"]
[Annotator "Me"]

{Before} 1. e4! {[%clk 0:03:00]} e5 (1... c5 2. Nf3 (2. c3) 2... d6) 2. Nf3 0-1
"""
ODD_PROFILE = '민수 "\\] x'
ROWS = """SELECT id, revision, profile, variant, white_level, white_personality, black_level,
    black_personality, origin, coin_tossed, seed, created, updated, ply, result, reason, start_fen
    FROM games JOIN pairings USING (pairing) ORDER BY profile, recency"""


class Backup(ProgramTest):
    def rows(self):
        return query(self.store, ROWS), stored_moves(self.store)

    def game(self, lines, *args):
        return self.play(lines, "--new", *args)[0]["id"]

    def export(self, *args):
        return self.run_program("games", "--export", *args).stdout

    def restore(self, pgn, *args, status=0):
        return self.ask("games", "--import", self.write("backup.pgn", pgn), *args, status=status)

    def lose_the_store(self):
        shutil.rmtree(self.store.parent)

    def ids(self, *args):
        return [game["id"] for game in self.ask("games", *args)]

    def play_chess_of_every_kind(self):
        self.play([], "--pgn", self.write("in.pgn", ANNOTATED))
        self.game(["Ra8"], "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", *TWO_PEOPLE)
        self.game(REPETITION, "--profile", ODD_PROFILE, *TWO_PEOPLE)
        self.game(["a3"], "--variant", "chess960", *TWO_PEOPLE)
        lost = self.game(FOOLS_MATE, *TWO_PEOPLE)
        self.game(["e4"], "--difficulty", "easy")
        query(self.store, """UPDATE games SET created = 86400, updated = 172800, coin_tossed = 1,
            pairing = (SELECT pairing FROM pairings WHERE black_level = 'easy')
            WHERE id = ?""", lost)

    def test_a_lost_store_comes_back_whole_and_only_once(self):
        self.game(["a4"], "--variant", "ultima", *TWO_PEOPLE)
        self.play_chess_of_every_kind()
        rows, record, backup = self.rows(), self.ask("stats"), self.export()
        self.assertEqual([(line["difficulty"], line["losses"]) for line in record], [("easy", 1)])
        self.assertIn('[Annotator "Me"]', backup)
        self.lose_the_store()

        self.assertEqual(self.restore(backup), {"stored": 7, "known": 0, "bad": 0})
        self.assertEqual(self.restore(backup), {"stored": 0, "known": 7, "bad": 0})
        self.assertEqual(self.rows(), rows)
        self.assertEqual(self.ask("stats"), record)
        self.assertEqual(self.ask("stats", "--profile", ODD_PROFILE)[0]["draws"], 1)
        self.assertEqual(self.export(), backup)
        self.assertEqual([state["ply"] for state in self.play(["a3"])], [2, 4])

    def test_pgn_extract_reads_the_backup_cleanly(self):
        self.play_chess_of_every_kind()
        peer = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
        done = subprocess.run([peer, "-s"], input=self.export(), capture_output=True,
                              encoding="utf-8")
        self.assertEqual(done.stderr, "")
        self.assertEqual(self.restore(done.stdout), {"stored": 0, "known": 6, "bad": 0})

    def test_one_profile_is_exported_when_it_is_named(self):
        self.game(["e4"], *TWO_PEOPLE)
        hers = self.game(["d4"], "--profile", "ann", *TWO_PEOPLE)
        backup = self.export("--profile", "ann")
        self.lose_the_store()
        self.restore(backup)
        self.assertEqual((self.ids(), self.ids("--profile", "ann")), ([], [hers]))

    def test_backups_in_any_order_lose_no_move_and_leave_the_last_game(self):
        old = self.game(FOOLS_MATE[:2], *TWO_PEOPLE)
        earlier = self.export()
        self.play(FOOLS_MATE[2:])
        later = self.export()
        self.lose_the_store()
        current = self.game(["d4"], *TWO_PEOPLE)
        self.assertEqual([self.restore(each)["stored"] for each in (earlier, later, earlier)],
                         [1, 1, 0])
        self.assertEqual(self.ids(), [current, old])
        self.assertEqual(self.ask("stats")[0]["black"], 1)

    def test_backups_joined_in_one_file_lose_no_move(self):
        self.game(FOOLS_MATE[:2], *TWO_PEOPLE)
        earlier = self.export()
        self.play(FOOLS_MATE[2:])
        later = self.export()
        self.lose_the_store()
        self.assertEqual(self.restore(earlier + later + earlier),
                         {"stored": 2, "known": 1, "bad": 0})
        self.assertEqual(self.export(), later)

    def test_an_older_backup_undoes_no_undo_and_a_rival_move_becomes_a_variation(self):
        game = self.game(["e4", "e5"], *TWO_PEOPLE)
        earlier = self.export()
        self.play(["undo"])
        undone = self.export()
        self.assertEqual(self.restore(earlier), {"stored": 0, "known": 1, "bad": 0})
        self.assertEqual(self.export(), undone)

        self.lose_the_store()
        self.restore(earlier.replace("1. e4 e5", "1. e4 c5"))
        self.assertEqual(self.restore(earlier)["stored"], 1)
        self.assertIn("1. e4 c5 (1... e5) *", self.run_program("games", game).stdout)

    def test_an_offer_that_waits_comes_back(self):
        game = self.game(["e4"], *TWO_PEOPLE)
        earlier = self.export()
        self.play(["draw"])
        offered = self.export()
        for backups in [offered], [earlier, offered], [offered, earlier]:
            self.lose_the_store()
            for backup in backups:
                self.restore(backup)
            self.assertEqual(self.play([], "--resume", game)[0]["offer"],
                             {"kind": "draw", "by": "black"})
        spoilt = offered.replace('DrawOffer "black"', 'DrawOffer "both"')
        self.assertEqual(self.restore(spoilt, status=1)["bad"], 1)

    def test_a_game_with_no_move_stays_out_of_the_list(self):
        played = self.game(["e4"], *TWO_PEOPLE)
        blank = self.game([], *TWO_PEOPLE)
        backup = self.export()
        self.lose_the_store()
        self.assertEqual(self.restore(backup)["stored"], 2)
        self.assertEqual(self.ids(), [played])
        self.play(["d4"], "--resume", blank)
        self.assertEqual(self.ids(), [blank, played])

    def test_the_variant_in_force_does_not_change_what_is_restored(self):
        played = self.game(FOOLS_MATE, *TWO_PEOPLE)
        backup = self.export()
        self.lose_the_store()
        self.restore(backup, "--variant", "ultima")
        self.assertEqual(self.ids(), [played])

    def test_foreign_games_stay_imports_and_are_stored_once(self):
        games = f"{ANNOTATED}\n1. f3 e5 2. g4 Qh4# 0-1\n"
        self.assertEqual([self.restore(games)["stored"] for _ in range(2)], [2, 0])
        self.assertEqual([game["origin"] for game in self.ask("games")], ["imported"] * 2)
        self.assertEqual(self.ask("stats"), [])
        self.assertEqual(self.restore(games, "--profile", "ann")["stored"], 2)

    def test_a_backup_opened_for_play_is_a_copy_that_never_counts(self):
        self.game(FOOLS_MATE, *TWO_PEOPLE)
        self.play([], "--pgn", self.write("in.pgn", self.export()))
        self.assertNotIn("[Rookery", self.run_program("games", *self.ids()).stdout)
        backup = self.export()
        self.lose_the_store()
        self.assertEqual(self.restore(backup)["stored"], 2)
        self.assertEqual(self.ask("stats")[0]["black"], 1)

    def test_an_unreadable_game_is_named_and_spoils_no_other(self):
        first, damaged, last = (self.game(["e4"], *TWO_PEOPLE) for _ in range(3))
        query(self.store, "UPDATE games SET tail = 'e2e5' WHERE id = ?", damaged)
        done = self.run_program("games", "--export", "--json", status=1)
        self.assertIn(f"Game {damaged} is left out.", done.stderr)
        self.assertNotIn("{", done.stdout)
        self.lose_the_store()
        self.restore(done.stdout)
        self.assertEqual(self.ids(), [last, first])

    def test_a_game_that_was_cut_or_edited_is_named_and_spoils_no_other(self):
        self.game(["e4", "e5"], "--profile", "ann", *TWO_PEOPLE)
        self.game(["d4"], *TWO_PEOPLE)
        good, other = self.export("--profile", "default"), self.export("--profile", "ann")
        self.lose_the_store()
        faults = {
            "with 2 half-moves, but has 1": other.removesuffix(" e5 *\n\n"),
            "do not lead to its result": other.replace("*", "1-0"),
            "RookeryId": other.replace('RookeryId "', 'RookeryId "../'),
            "RookeryOrigin": other.replace("played", "won"),
            "RookeryRevision": other.replace('Revision "', 'Revision "-'),
            "RookeryWhitePersonality": '[RookeryWhiteLevel "easy"]\n' + other,
        }
        path = self.write("backup.pgn", "\n\n".join([*faults.values(), good]))
        done = self.run_program("games", "--import", path, status=1)
        self.assertEqual(done.stdout, "Games stored: 1. Already there: 0. Bad: 6.\n")
        for cause, line in zip(faults, done.stderr.splitlines(), strict=True):
            self.assertRegex(line, rf"backup\.pgn:\d+: .*{cause}")

    def test_a_backup_that_was_cut_between_games_is_noticed(self):
        self.restore("1. e4 *\n\n1. d4 *\n\n1. c4 *\n")
        backup = self.export()
        self.lose_the_store()
        path = self.write("cut.pgn", backup[:backup.rindex("[Event ")])
        done = self.run_program("games", "--import", path, status=1)
        self.assertIn("cut short", done.stderr)
        self.assertEqual(self.restore(backup), {"stored": 1, "known": 2, "bad": 0})

    def values(self):
        return dict(query(self.store, "SELECT name, value FROM profile_values"))

    def set_values(self, values):
        self.ids()
        for name, value in values.items():
            query(self.store, "REPLACE INTO profile_values VALUES ('민수', ?, ?)", name, value)

    def test_a_terminal_is_shown_how_far_a_long_pass_is(self):
        def shown_by(*args):
            terminal, other_end = pty.openpty()
            with open(terminal, "rb", 0) as screen, open(other_end, "wb", 0) as errors:
                subprocess.run([PROGRAM, *args], stdout=subprocess.DEVNULL, stderr=errors,
                               env=self.env, timeout=PATIENCE, check=True)
                errors.write(b"\n")
                return screen.readline().decode()

        path = self.write("many.pgn", "".join(f'[Round "{n}"]\n\n1. e4 *\n\n' for n in range(600)))
        for args, words in ((("show", "--check", "--pgn", path), "read"),
                            (("games", "--import", path), "read"),
                            (("games", "--export"), "written")):
            self.assertRegex(shown_by(*args), f"█.* Games {words}: 500\r\x1b\\[K\r\n$")
        self.assertEqual(self.run_program("games", "--export").stderr, "")

    def test_progress_comes_back_with_games_or_without_and_never_goes_back(self):
        self.assertEqual(self.restore(self.export()), {"stored": 0, "known": 0, "bad": 0})
        progress = {"lesson/a": "step=0 finished=1", "lesson/b": "step=2 finished=0",
                    "lesson/c": "step=1 finished=0", "course/next": "b"}
        self.set_values(progress)
        alone = self.export()
        self.game(["e4"], *TWO_PEOPLE)
        self.assertNotIn("%", self.export("--profile", "default"))
        for backup in alone, self.export():
            self.lose_the_store()
            self.restore(backup)
            self.assertEqual(self.values(), progress)
        self.set_values({"lesson/a": "step=4 finished=0", "lesson/b": "step=1 finished=0",
                         "lesson/c": "step=3 finished=0", "course/next": "a"})
        self.restore(alone)
        self.assertEqual(self.values(), progress | {"lesson/c": "step=3 finished=0"})
        for cut in backup[:backup.index("\n") + 1], backup[:backup.index("[Event")]:
            self.restore(cut, status=1)

    def test_permission_to_run_an_engine_never_travels(self):
        self.set_values({"engine/uci:mine": "allowed", "lesson/a": "step=1 finished=0"})
        backup = self.export()
        self.assertNotIn("uci:mine", backup)
        self.lose_the_store()
        self.restore(backup.replace("lesson/a", "engine/uci:theirs"), status=1)
        self.assertEqual(self.values(), {})

    def test_a_stored_game_that_cannot_be_the_same_is_kept_beside_the_backups(self):
        self.restore('[White "Ann"]\n\n1. e4 e5 *\n')
        backup = self.export()
        for change in ["tail = 'e2e5'", "start_fen = replace(start_fen, 'KQkq', '-')",
                       "tags = replace(tags, 'Ann', 'Bea')", "profile = 'bea'"]:
            with self.subTest(change):
                self.lose_the_store()
                self.restore(backup)
                query(self.store, f"UPDATE games SET {change}")
                [changed] = query(self.store, "SELECT * FROM games")
                self.assertEqual([self.restore(backup)["stored"] for _ in range(2)], [1, 0])
                first, _ = query(self.store, "SELECT * FROM games ORDER BY rowid")
                self.assertEqual(first, changed)

    def test_tags_and_comments_that_only_the_backup_has_are_added(self):
        self.restore("1. e4 e5 *\n")
        backup = self.export()
        for old, new in ('[White "?"]', '[White "Ann"]'), ("e5 *", "e5 {Solid} *"):
            self.assertEqual(self.restore(backup.replace(old, new))["stored"], 1)
        [game] = self.ids()
        self.assertRegex(self.run_program("games", game).stdout, r'(?s)"Ann".*\{ ?Solid')

    def assert_export_fails(self, output, cause):
        done = subprocess.run([PROGRAM, "games", "--export"], stdout=output, env=self.env,
                              stderr=subprocess.PIPE, text=True, timeout=PATIENCE)
        self.assertEqual((done.returncode, done.stderr),
                         (1, f"rookery: The export is incomplete: {cause}.\n"))

    def test_a_failed_write_is_an_error(self):
        for count in (1, 600):  # within one buffer and one batch, and beyond
            self.restore("".join(f'[Round "{number}"]\n\n*\n\n' for number in range(count)))
            self.assertEqual(len(self.ids()), count)
            with open("/dev/full", "w") as full:
                self.assert_export_fails(full, "No space left on device")
            reader, writer = os.pipe()
            os.close(reader)
            with open(writer, "w") as closed:
                self.assert_export_fails(closed, "Broken pipe")

    def test_nothing_is_imported_into_a_store_that_is_not_kept(self):
        answer = self.restore(ANNOTATED, "--set", "persistence.enabled=no", status=2)
        self.assertIn("persistence.enabled", answer["detail"])

    def test_the_list_goes_on_after_a_game(self):
        self.restore("1. e4 *\n\n1. d4 *\n\n1. c4 *\n")
        first, second, _ = self.ids()
        self.assertEqual(self.ids("--after", first, "--limit", 1), [second])
        self.run_program("games", "--after", first, "--profile", "ann", status=1)
        self.run_program("games", "--export", "--delete", first, status=2)
