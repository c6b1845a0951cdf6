"""What a release stored opens whole, and can be played on."""
import json
import re
import shutil

from faults import query
from releases import FIRST, PromiseTest, frozen

# Wording, the system's names of openings, a free order, and what changes with the day or the place.
UNPROMISED = {"names", "title", "variant_title", "result_title", "opponent_title", "opening",
              "legal", "date", "deviation", "provisional"}


def promised(row):
    return {key: row[key] for key in row if key not in UNPROMISED}


def layout(store):
    return (query(store, "PRAGMA user_version"),
            query(store, "SELECT name, sql FROM sqlite_schema ORDER BY name"))


class StoreTest(PromiseTest):
    def rows_of(self, profile, *command):
        return [promised(row) for row in self.ask(*command, "--profile", profile)]

    def pgn_of(self, profile):
        text = self.run_program("games", "--export", "--profile", profile).stdout
        return [{"tags": dict(re.findall(r'^\[(\w+) "(.*)"\]$', tags, re.M)),
                 "moves": " ".join(moves.split())}
                for tags, moves in re.findall(r"(^\[.*?\])\n\n(.*?)\n\n", text, re.M | re.S)]

    def progress_of(self, profile):
        return {row["id"]: {"steps_done": row["steps_done"], "finished": row["finished"]}
                for row in self.ask("learn", "--list", "--profile", profile)
                if row["steps_done"] or row["finished"]}

    def figures_of(self, profile, variant):
        """Ratings with their history, the accuracy of reviewed games, and puzzles by theme."""
        return [row for row in self.rows_of(profile, "progress", "--variant", variant)
                if row["kind"] != "opening"]

    def state_of(self, game):
        return promised(self.ask("show", "--resume", game["id"]))

    def held_by(self, profile):
        games = self.rows_of(profile, "games")
        return {
            "games": games, "states": [self.state_of(game) for game in games],
            "record": self.rows_of(profile, "stats"), "pgn": self.pgn_of(profile),
            "progress": self.progress_of(profile),
            "figures": {game: self.figures_of(profile, game) for game in ("chess", "janggi")},
            "mistakes": self.rows_of(profile, "puzzles", "--list", "--theme", "mine"),
            "journal": self.ask("personalities", "--journal", "diarist", "--profile", profile)}

    def contents(self):
        """All that the store holds, by profile."""
        return {row["name"]: {"profile": row} | self.held_by(row["name"])
                for row in self.ask("profiles")}


class FrozenStores(StoreTest):
    def each_release(self, name):
        """A frozen file and what it holds, while the user has no store."""
        self.install("lessons")
        self.install("personalities")
        for path in frozen(name):
            shutil.rmtree(self.store.parent, ignore_errors=True)
            self.store.parent.mkdir(parents=True)
            yield path, json.loads(path.with_name("stored.json").read_text())

    def play_on(self, stored):
        for profile, held in stored.items():
            for game in held["games"]:
                if game["result"] == "*":
                    options = ("--resume", game["id"], "--profile", profile)
                    move = self.ask("show", *options)["legal"][0]["uci"]
                    after = self.play([move], *options)[-1]
                    self.assertEqual(after["moves"][game["ply"]]["uci"], move)
                    self.assertEqual(self.state_of(game)["moves"], after["moves"])

    def test_they_hold_every_kind_of_thing(self):
        backups = "".join(path.read_text() for path in frozen("backup.pgn"))
        kinds = ("[%clk ", "[%cal ", "[%csl ", "[%review", "[RookeryHead ", '"janggi"', '"lesson/',
                 "/chess/games/", "/chess/puzzles/", "first=0", "first=1", '"mistake/', '"journal/',
                 '"profile/member"')
        self.assertEqual([kind for kind in kinds if kind not in backups], [])

    def test_a_store_opens_whole_and_is_played_on(self):
        for path, stored in self.each_release("games.db"):
            shutil.copyfile(path, self.store)
            self.assert_kept(self.contents(), stored)
            self.assertEqual(self.play([])[0]["id"], stored["default"]["games"][0]["id"])
            self.play_on(stored)

    def test_an_old_store_becomes_like_a_new_one(self):
        new = self.home / "new.db"
        self.play(["e4"], "--difficulty", "easy", "--set", f"persistence.path={new}")
        for path, _ in self.each_release("games.db"):
            shutil.copyfile(path, self.store)
            self.play(["e4"], "--difficulty", "easy", "--new")
            self.assertEqual(layout(self.store), layout(new))

    def test_a_backup_restores_it(self):
        for path, stored in self.each_release("backup.pgn"):
            self.run_program("games", "--import", path)
            if path.parent == FIRST:  # whose backups had no lessons
                stored = {profile: held | {"progress": {}} for profile, held in stored.items()}
            self.assert_kept(self.contents(), stored)

    def test_a_backup_adds_nothing_to_the_store_that_it_came_from(self):
        for path, stored in self.each_release("games.db"):
            shutil.copyfile(path, self.store)
            counts = self.ask("games", "--import", path.with_name("backup.pgn"))
            self.assertEqual(counts["stored"], 0)
            self.assert_kept(self.contents(), stored)
