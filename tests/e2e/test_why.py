"""What an author is told: why a move was chosen, and how an error was reached."""
from server import ServerTest

SECOND = """return { name = "Second", weights = { material = 2 }, choose = function(pos, engine)
  local lines = engine.search { depth = 1, lines = 9 }
  print("of", #lines, "\\27[2J")
  return lines[#lines]
end }"""
NESTED = """local function inner(pos) return pos.side + 1 end
local function outer(pos)
  return 1 + inner(pos)
end
return { name = "Nested", evaluate = function(pos)
  return 1 + outer(pos)
end }"""
CALLS = "[traceback: nested.lua:1 (inner) ← nested.lua:3 (outer) ← nested.lua:6]"


class Why(ServerTest):
    def test_best_tells_lines_terms_and_prints(self):
        self.write("second.lua", SECOND)
        best = ("best", "--personality", "second.lua", "--set", "persistence.enabled=false",
                "--fen", "4k3/8/8/8/8/8/PPPP4/RN2K3 b - - 0 1")
        self.assertNotIn("why", self.ask(*best))
        answer = self.ask(*best, "--why")
        why = answer["why"]
        self.assertEqual(len(why["lines"]), 4)
        self.assertEqual(why["lines"][-1]["pv"].split()[0], answer["uci"])
        self.assertLess(why["terms"]["material"], -1800)  # doubled, and for Black
        self.assertEqual((why["book"], why["prints"]), (False, ["second.lua:3: of 5 \ufffd[2J"]))
        self.assertRegex(self.run_program(*best, "--why").stdout,
                         rf"for Black\.\n(-.*\n){{3}}-[\d.]+ {answer['san']}.* \(played\)\nTerms")

    def test_many_prints_are_cut(self):
        self.write("loud.lua", "return {name = 'L', evaluate = function() print('가') return 0 end}")
        prints = self.ask("best", "--why", "--personality", "loud.lua")["why"]["prints"]
        self.assertTrue(10 < len(prints) < 100 and prints[-1].endswith("…"), prints)

    def test_the_card_follows_the_game_and_is_help(self):
        answers = self.play(["why", "e4", "why", "Ke2", "repeat", "close", "resign"], "--new",
                            "--difficulty", "easy", "--seed", 1)
        self.assertEqual(answers[1]["code"], "nothing_to_do")
        for answer in answers[3], answers[5]:
            card = answer["view"]["card"]
            self.assertEqual(card["title"], f"Why {answer['moves'][-1]['san']}?")
            self.assertIn("(played)\n", card["text"])
        self.assertIsNone(answers[6]["view"]["card"])
        said = self.run_program("--new", "--difficulty", "easy",
                                typed="e4\nwhy\nresign\n").stdout
        self.assertIn("wins by resignation", said)
        self.assertIn("Unrated: you asked why", said)

    def test_an_error_names_each_call(self):
        self.write("nested.lua", NESTED)
        self.assertIn(CALLS, self.ask("best", "--personality", "nested.lua", status=1)["detail"])

    def test_a_client_is_told_no_folder(self):
        self.write(".config/rookery/personalities/nested.lua", NESTED)
        self.write(".config/rookery/personalities/unready.lua", "return {name = nil + 1}")
        self.serve()
        path = self.new_game(personality="nested", difficulty="easy", colour="white")
        self.request("POST", f"{path}/moves?wait=true", {"move": "e4"})
        told = self.request("POST", f"{path}/actions?view=true", {"action": "why"})
        self.assertEqual(told.status, 200, told.body)
        self.assertIn(CALLS, told.body["view"]["card"]["text"])
        form = self.request("POST", f"{path}/forms/new", {})
        self.assertIn("unready.lua:1", str(form.body))
        self.assertNotIn(str(self.home), str([told.body, form.body]))

    def test_a_runaway_recursion_is_told_briefly(self):
        self.write("deep.lua",
                   "local function f(n) return n > 999 and error('deep') or 1 + f(n + 1)\n"
                   "end return { name = 'D', choose = function() return 1 + f(1) end }")
        detail = self.ask("best", "--personality", "deep.lua", status=1)["detail"]
        self.assertTrue(detail.endswith("deep [traceback: deep.lua:1 (f) ← …]"), detail)
