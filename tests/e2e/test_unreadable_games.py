"""One game that cannot be read hides no other."""
from faults import query
from harness import FOOLS_MATE, TWO_PEOPLE
from openapi import DocumentedTest
from terminal import ScreenTest

NOT_UTF8 = "CAST(x'66ff1b5b324ac0' AS TEXT)"
OWN_PAIRING = "UPDATE pairings SET {} WHERE pairing = (SELECT pairing FROM games WHERE id = ?)"
SPOILERS = {
    "bad moves": "UPDATE games SET tail = 'e2e4 e2e4 ??' WHERE id = ?",
    "bad FEN": "UPDATE games SET start_fen = '8/8 x' WHERE id = ?",
    "moves that are not UTF-8": f"UPDATE games SET tail = {NOT_UTF8}, reason = {NOT_UTF8}, "
                                f"tags = {NOT_UTF8} WHERE id = ?",
    "unknown variant": OWN_PAIRING.format("variant = 'draughts'"),
    "variant that is not UTF-8": OWN_PAIRING.format(f"variant = {NOT_UTF8}"),
    "missing script": OWN_PAIRING.format("black_level = 'gone', black_personality = 'lost'"),
    "script that is not UTF-8": OWN_PAIRING.format(f"black_level = {NOT_UTF8}"),
}


class UnreadableGames(DocumentedTest, ScreenTest):
    def spoil(self, sql):
        """Makes a game with a pairing of its own, so that spoiling that spoils no other."""
        game = self.play(["Nf3"], "--new", *TWO_PEOPLE, "--variant", "chess960", "--fen",
                         "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")[-1]["id"]
        query(self.store, sql, game)
        return game

    def test_the_others_are_listed_counted_and_opened(self):
        ended = self.play(FOOLS_MATE, *TWO_PEOPLE)[-1]["id"]
        going = self.play(["d4", "d5", "c4", "e6", "Nc3"], *TWO_PEOPLE)[-1]["id"]
        spoilt = {}
        for name, sql in SPOILERS.items():
            with self.subTest(name):
                spoilt[name] = self.spoil(sql)
                self.check_launch(spoilt[name], opens="script" in name)
        query(self.store, "UPDATE games SET result = 1, origin = 0 WHERE pairing > 1 AND ply > 0")
        everything = {ended, going, *spoilt.values()}

        self.assertLessEqual(everything, {game["id"] for game in self.ask("games")})
        table = self.run_program("games").stdout
        self.assertEqual([game for game in everything if game not in table], [])
        self.assertNotIn("\x1b", table + self.run_program("stats").stdout)
        record = {"variant": "chess", "opponent": "human", "white": 0, "black": 1, "draws": 0,
                  "variant_title": "Chess", "opponent_title": "Two players"}
        self.assertIn(record, self.ask("stats"))

        self.serve()
        listed = self.request("GET", "/v1/games?profile=default").body["games"]
        self.assertLessEqual(everything, {game["id"] for game in listed})
        served = self.request("GET", "/v1/stats?profile=default").body
        self.assertTrue(any(record.items() <= line.items() for line in served), served)
        self.assertIn("stays stored",
                      self.request("GET", "/v1/games/" + spoilt["bad moves"]).body["detail"])
        self.assertEqual(self.expect(200, "GET", "/v1/games/" + going)["ply"], 5)

        screen = self.launch("--new", *TWO_PEOPLE, size=(100, 50))
        screen.enter("games")
        screen.click_on("  3 │")
        screen.click_on("Resume")
        screen.expect("Nc3")

    def check_launch(self, game, opens):
        """A game that lacks only its script goes on without it."""
        said = self.run_program().stdout
        self.assertIn("script failed" if opens else f"Game {game} stays stored", said)
        self.assertNotIn("\x1b", said)
