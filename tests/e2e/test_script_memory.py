"""engine.memory is stored with the game."""
from faults import query
from harness import ProgramTest

COUNTER = """return {name = "Counter", description = "Counts.", choose = function(pos, engine)
  engine.memory.turns = (engine.memory.turns or 0) + 1
  return ({"a6", "b6", "c6"})[engine.memory.turns]
end}"""


class Memory(ProgramTest):
    def reply(self, move, *args):
        return self.play([move], *args)[-1]["moves"][-1]["san"]

    def test_it_outlasts_the_program_and_goes_with_its_game(self):
        self.write(".config/rookery/personalities/counter.lua", COUNTER)
        replies = [self.reply("e4", "--personality", "counter"), self.reply("d4"), self.reply("c4"),
                   self.reply("e4", "--new", "--personality", "counter")]
        self.assertEqual(replies, ["a6", "b6", "c6", "a6"])
        self.run_program("games", "--delete", self.ask("games")[0]["id"])
        self.assertEqual(query(self.store, "SELECT count(*) FROM memories"), [(1,)])

    def test_scripts_that_keep_nothing_store_nothing(self):
        self.assertEqual(self.play(["e4"], "--difficulty", "easy")[-1]["ply"], 2)
        self.assertEqual(query(self.store, "SELECT * FROM memories"), [])
