"""Freezes the headers, a store and the surface of the built program as a new release.

    PYTHONPATH=tests/e2e python3 tests/promises/freeze.py 2.1

To freeze one again before it is released, first delete its include/, surface.txt, games.db,
backup.pgn and stored.json.
"""
import json
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

from harness import FOOLS_MATE, REPETITION, SCHOLARS_MATE, TWO_PEOPLE
from releases import HERE
from surface import SurfaceTest
from test_headers import CURRENT
from test_store import StoreTest

IMPORTS = """[Event "동네 대회"]
[White "김민지"]
[Black "Zoë \\"Z\\" O'Hara"]
[Result "1-0"]
[Annotator "둘 다"]

{첫 수 앞의 말} 1. e4! {좋은 수 [%clk 0:05:00]} e5 (1... c5 2. Nf3 (2. c3 {알라핀}) 2... d6 $14)
2. Nf3 $1 Nc6?! 1-0

[Variant "Ultima"]

1. a2a4 {An unfinished import} (1. h2h4) h7h5 *
"""
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
SPECIAL_MOVES = "e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=N O-O".split()
ANALYSIS = ["e4", "e5", "analyse", "back", "c5", "comment 날카롭다", "glyph !?", "shape Gg1f3",
            "shape Rd4", "Nf3", "back", "c3", "promote"]
JANGGI = ("--variant", "janggi")
KOREAN = ("--profile", "민지")


@contextmanager
def home(kind):
    test = kind()
    test.setUp()
    yield test
    test.doCleanups()


def play_to_the_end(user, *options):
    """Takes the first legal move each time."""
    game = user.converse("--json", "--new", "--seed", 3, *options)
    state = json.loads(game.hear())
    while state["result"] == "*":
        state = game.ask(state["legal"][0]["uci"])
    game.tell("quit")
    game.process.wait()


def add_games(user):
    user.run_program("games", "--import", user.write("imports.pgn", IMPORTS), *KOREAN)
    user.play(FOOLS_MATE, "--new", *TWO_PEOPLE)
    user.play(REPETITION, "--new", *TWO_PEOPLE)
    user.play(["Ra8"], "--fen", MATE_IN_ONE, "--difficulty", "hard")
    user.play(SCHOLARS_MATE, "--new", *TWO_PEOPLE, "--profile", "api")
    play_to_the_end(user, "--difficulty", "easy", "--personality", "attacker")
    play_to_the_end(user, "--variant", "ultima", "--difficulty", "easy", "--colour", "black")
    play_to_the_end(user, "--variant", "chess960", "--difficulty", "easy", *KOREAN)
    user.play(["a3"], "--new", "--variant", "chess960", "--difficulty", "beginner", *KOREAN)
    user.play(["a2a4"], "--new", "--variant", "ultima", "--black", "easy:freezer", *KOREAN)
    user.play([], "--new", "--colour", "random", "--difficulty", "easy", "--seed", 1)
    user.play(["e4", "e5", "Nf3", "undo"], "--new", *TWO_PEOPLE, "--clock", "90+30")
    user.play(["e4", "draw", "draw"], "--new", *TWO_PEOPLE, "--clock", "90+0")
    user.play(["79졸78", "pass", "b1c3"], "--new", *TWO_PEOPLE, *JANGGI, *KOREAN)
    user.play(["i4h4", "resign"], "--new", *JANGGI, "--difficulty", 800, *KOREAN)
    user.play(["e4", "h3"], "--new", "--difficulty", "easy", "--personality", "diarist")


def add_studies(user):
    user.play(ANALYSIS, "--new", *TWO_PEOPLE, "--set", "analysis.lines=0")
    user.play(["e4", "Ba6", "resign", "review"], "--new", "--difficulty", 800, "--seed", 1)
    solved, *failed = user.ask("puzzles", "--list", "--theme", "fork", "--limit", 4)
    user.play(solved["moves"][::2], "puzzles", solved["id"])
    for puzzle in failed:
        user.play(["solution"], "puzzles", puzzle["id"])
    user.play(["next", "e4", "a1", "next"], "learn", "keywords", *KOREAN)
    user.play(["b2e5", "next", "d1d7", "next"], "learn", "more-keywords")
    user.play(["71", "i10", "next", "skip"], "learn", "장기-낱말", *KOREAN)


def fill_store(user):
    user.install("lessons")
    user.install("personalities")
    user.run_program("profiles", "--add", "Guest")
    add_games(user)
    add_studies(user)
    user.play(["d4", "undo", *SPECIAL_MOVES], "--new", *TWO_PEOPLE)  # which a launch resumes


def freeze(folder):
    if (folder / "include").exists():
        sys.exit(f"{folder} is frozen already.")
    for headers in CURRENT:
        # With new times, so that the frozen plugins are built again.
        shutil.copytree(headers, folder / "include", copy_function=shutil.copy, dirs_exist_ok=True)
    with home(SurfaceTest) as user:
        (folder / "surface.txt").write_text("".join(f"{fact}\n" for fact in sorted(user.surface())))
    with home(StoreTest) as user:
        fill_store(user)
        (folder / "backup.pgn").write_text(user.run_program("games", "--export").stdout)
        (folder / "stored.json").write_text(json.dumps(user.contents(), ensure_ascii=False) + "\n")
        with closing(sqlite3.connect(user.store)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.copyfile(user.store, folder / "games.db")


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
