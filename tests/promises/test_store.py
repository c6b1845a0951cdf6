"""What a release stored opens whole, and can be played on."""
import json
import re
import shutil

from faults import query
from releases import PromiseTest, frozen

PROFILES = ("default", "민지", "api")


def layout(store):
    return (query(store, "PRAGMA user_version"),
            query(store, "SELECT name, sql FROM sqlite_schema ORDER BY name"))


class StoreTest(PromiseTest):
    def games_of(self, profile):
        """Without `names`, which are wording."""
        games = self.ask("games", "--profile", profile)
        return [{key: game[key] for key in game if key != "names"} for game in games]

    def pgn_of(self, profile):
        text = self.run_program("games", "--export", "--profile", profile).stdout
        return [{"tags": dict(re.findall(r'^\[(\w+) "(.*)"\]$', tags, re.M)),
                 "moves": " ".join(moves.split())}
                for tags, moves in re.findall(r"(^\[.*?\])\n\n(.*?)\n\n", text, re.M | re.S)]

    def progress_of(self, profile):
        return {row["id"]: {"steps_done": row["steps_done"], "finished": row["finished"]}
                for row in self.ask("learn", "--list", "--profile", profile)
                if row["steps_done"] or row["finished"]}

    def state_of(self, game):
        """Without `legal`, whose order is free."""
        state = self.ask("show", "--resume", game["id"])
        return {key: state[key] for key in state if key != "legal"}

    def contents(self):
        """All that the store holds, by profile."""
        found = {}
        for profile in PROFILES:
            games = self.games_of(profile)
            found[profile] = {"games": games, "states": [self.state_of(game) for game in games],
                              "record": self.ask("stats", "--profile", profile),
                              "pgn": self.pgn_of(profile), "progress": self.progress_of(profile)}
        return found


class FrozenStores(StoreTest):
    def each_release(self, name):
        """A frozen file and what it holds, while the user has no store."""
        self.install("lessons")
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

    def test_a_backup_restores_all_but_the_lessons(self):
        for path, stored in self.each_release("backup.pgn"):
            self.run_program("games", "--import", path)
            self.assert_kept(self.contents(),
                             {profile: held | {"progress": {}} for profile, held in stored.items()})

    def test_a_backup_adds_nothing_to_the_store_that_it_came_from(self):
        for path, stored in self.each_release("games.db"):
            shutil.copyfile(path, self.store)
            counts = self.ask("games", "--import", path.with_name("backup.pgn"))
            self.assertEqual(counts["stored"], 0)
            self.assert_kept(self.contents(), stored)
