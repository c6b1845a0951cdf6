"""The bundled course is sound, and a learner who follows its hints can finish it."""
import json
import re

from harness import ROOT
from server import ServerTest

FILES = sorted((ROOT / "plugins/tutor/lessons").rglob("*.lesson"))
TASK = re.compile(r"^(point|reach|move|any|win|ask|play):", re.MULTILINE)
MOVE_HINT = re.compile(r"(?:Move the .+ from (\w+) to (\w+)|Play the .+ on (\w+) where it stands.*)"
                       r"\.(?: Choose the (\w+)\.)?")
LETTERS = {None: "", "queen": "q", "rook": "r", "bishop": "b", "knight": "n"}
MOST_HINTS = 3
MOST_TRIES = 100


def count_tasks():
    return sum(bool(TASK.search(step)) for file in FILES
               for step in file.read_text().split("[step]"))


def names(view, role=None):
    return [each["name"] for each in view["card"]["buttons"] if role in (None, each["role"])]


def hinted_try(view):
    """What the last hint tells a learner to send, as a route and a body; None before that hint."""
    if view["can_point"]:
        stars = [name for name, square in view["squares"].items() if "goal" in square["marks"]]
        return ("moves", {"move": stars[0]}) if stars else None
    if answers := names(view, "answer"):
        return ("press", {"button": answers[0]}) if len(answers) == 1 else None
    if view["card"]["feedback"] == "Choose Pass.":
        return "press", {"button": "pass"}
    told = MOVE_HINT.fullmatch(view["card"]["feedback"])
    for action in view["actions"] if told else []:
        start, end, spot, choice = told.groups()
        if action["uci"] == (start or spot) + (end or spot) + LETTERS[choice]:
            return "moves", {"move": action["uci"]}
    return None


class Course(ServerTest):
    def send(self, route, body):
        """Over one connection, for there are thousands."""
        self.connection.request("POST", f"{self.lesson}/{route}?view=true&wait=true",
                                json.dumps(body), {"Content-Type": "application/json"})
        answer = json.load(self.connection.getresponse())
        self.assertIn("view", answer, body)
        return answer["view"]

    def press(self, button):
        return self.send("press", {"button": button})

    def follow_hints(self):
        for _ in range(MOST_HINTS):
            view = self.press("hint")
            if told := hinted_try(view):
                return self.send(*told)
        self.fail(f"the hints tell no solution: {view['card']}")

    def solve(self):
        for _ in range(MOST_TRIES):
            view = self.follow_hints()
            self.assertNotEqual(view["card"]["tone"], "bad", view["card"])
            if "next" in names(view):
                return
        self.fail(f"the hints lead nowhere: {view['card']}")

    def take(self, lesson):
        """Returns how many tasks it solved."""
        self.lesson = self.new_game(lesson=lesson["id"])
        view = self.request("GET", self.lesson + "?view=true").body["view"]
        tasks = 0
        for step in range(lesson["steps"]):
            self.assertEqual(view["card"]["done"], step)
            if "next" not in names(view):
                self.solve()
                tasks += 1
            view = self.press("next")
        return tasks

    def test_every_claim_is_proved(self):
        self.assertEqual(self.ask("learn", "--verify"),
                         {"faults": [], "lessons": len(FILES), "tasks": count_tasks()})

    def test_the_hints_solve_every_task(self):
        self.serve("--seed", "1")
        lessons = self.request("GET", "/v1/lessons").body
        self.assertTrue(lessons)
        tasks = 0
        for lesson in lessons:
            self.connection = self.connect()
            with self.subTest(lesson=lesson["id"]):
                tasks += self.take(lesson)
        self.assertEqual(tasks, count_tasks())
        self.assertEqual([each["finished"] for each in self.request("GET", "/v1/lessons").body],
                         [True] * len(FILES))
