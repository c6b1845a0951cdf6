"""Lists what programs can rely on, a fact a line."""
import json
import re

from harness import FOOLS_MATE, ROOT, TWO_PEOPLE
from releases import PromiseTest
from sample_puzzles import PUZZLES

COMMANDS = [
    "show e4 d5", "show f3 e5 g4 Qh4", "best --difficulty easy", "hint f3 e5 g4",
    "review --fen 6k1/5ppp/8/8/8/8/8/R5K1_w Ra7", "games", "games --import one.pgn", "stats",
    "show --pgn one.pgn --check", "config", "plugins", "plugins --verify chess --games 1",
    "personalities", "personalities --new mine", "learn --list", "perft 1",
    "best --why --difficulty easy", "threat e4 e5 Bc4 Nc6 Qh5", "puzzles --list --limit 1",
    "puzzles --import puzzles.csv", "progress", "profiles --add Ann", "profiles --revoke Ann",
    "profiles", "personalities --journal scout", "personalities --forget scout",
    "personalities --new rival --pgn one.pgn",
    "personalities --verify freezer --difficulty beginner",
    "match beginner beginner --games 2 --sprt 0,10 --seed 1 --fen 7k/8/6K1/8/8/8/8/R7_w",
]
MODES = ("--import", "--check", "--verify", "--new", "--list", "--add", "--revoke", "--journal",
         "--forget")
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number",
         float: "number"}

# Their values depend on the search or the clock, and may be null.
UNTYPED = re.compile(r"^(match|review|personalities --verify) ")


def value_facts(value, path):
    yield path
    if value is not None and not UNTYPED.match(path):
        yield f"{path} is {TYPES[type(value)]}"
    if isinstance(value, dict):
        for key, member in value.items():
            yield from value_facts(member, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from value_facts(item, f"{path}[]")


class Document:
    """The OpenAPI document, which other tests hold to the server's answers."""

    def __init__(self):
        self.whole = json.loads((ROOT / "frontends/http/openapi.json").read_text())

    def resolve(self, node):
        while "$ref" in node:
            kind, name = node["$ref"].split("/")[-2:]
            node = self.whole["components"][kind][name]
        return node

    def schema_facts(self, schema, path):
        schema = self.resolve(schema)
        kinds = schema.get("type", [])
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            yield f"{path} is {kind}"
        for value in schema.get("enum", []):
            yield f"{path} may be {json.dumps(value)}"
        for key, member in schema.get("properties", {}).items():
            yield f"{path}.{key}"
            if key != "view" or path.startswith("GET /v1/games/{id} "):  # once is enough
                yield from self.schema_facts(member, f"{path}.{key}")
        if "items" in schema:
            yield from self.schema_facts(schema["items"], f"{path}[]")
        for part in schema.get("allOf", []) + schema.get("oneOf", []) + schema.get("anyOf", []):
            yield from self.schema_facts(part, path)

    def body_facts(self, body, path):
        yield path
        for kind, content in self.resolve(body).get("content", {}).items():
            yield f"{path} as {kind}"
            yield from self.schema_facts(content.get("schema", {}), f"{path} body")

    def facts(self):
        for route, item in self.whole["paths"].items():
            for method in item.keys() - {"parameters"}:
                operation, name = item[method], f"{method.upper()} {route}"
                if operation.get("x-internal"):
                    continue
                for parameter in item.get("parameters", []) + operation.get("parameters", []):
                    yield f"{name} takes {self.resolve(parameter)['name']}"
                if "requestBody" in operation:
                    yield from self.body_facts(operation["requestBody"], f"{name} request")
                for status, response in operation["responses"].items():
                    if status < "300" or (name, status) == ("POST /v1/games/{id}/moves", "422"):
                        yield from self.body_facts(response, f"{name} {status}")


class SurfaceTest(PromiseTest):
    def help_facts(self):
        usage = self.run_program("--help").stdout
        yield from (f"flag {flag}" for flag in re.findall(r"^  (--[\w-]+)", usage, re.M))
        for command in re.findall(r"^  ([a-z]+) ", usage, re.M):
            yield f"command {command}"
            for flag in re.findall(r"^  (--[\w-]+)", self.run_program(command, "--help").stdout,
                                   re.M):
                yield f"command {command} {flag}"

    def json_facts(self):
        self.write("one.pgn", '[White "Kim"]\n\n1. e4 *')
        self.write("puzzles.csv", PUZZLES)
        self.play(FOOLS_MATE, *TWO_PEOPLE)
        self.play(["e4", "resign"], "--new", "--difficulty", "easy", "--seed", 1)
        yield from value_facts(self.play(["Ke2", "fen", "e4", "draw"], "--new", *TWO_PEOPLE,
                                         "--clock", "90+0")[1:], "line mode: ")
        for command in COMMANDS:
            words = command.split()
            name = " ".join(words[:1] + [word for word in words[1:] if word in MODES])
            yield from value_facts(self.ask(*words), f"{name} --json: ")

    def name_facts(self):
        for row in self.ask("plugins"):
            if row["name"] not in ("gtk", "postgres"):  # a build may lack them
                yield f"{row['kind']} {row['name']}"
        for folder in ("levels", "personalities"):
            yield from (f"{folder} {path.stem}"
                        for path in (ROOT / "ai-scripts" / folder).glob("*.lua"))
        yield from (f"lesson {row['id']}" for row in self.ask("learn", "--list"))
        greeting = self.run_program("--frontend", "uci", typed="uci\n").stdout
        yield from (f"uci {option}" for option in re.findall(r"option name .*? type \w+", greeting))

    def surface(self):
        return {*self.help_facts(), *self.json_facts(), *self.name_facts(), *Document().facts()}
