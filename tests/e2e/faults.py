"""Real faults of a store, none of which needs privileges, and a look at what it holds."""
import os
import resource
import sqlite3
import time
from contextlib import closing

from harness import PATIENCE


def query(store, sql, *values):
    with closing(sqlite3.connect(store, timeout=PATIENCE)) as database, database:
        return database.execute(sql, values).fetchall()


def main_line(record):
    """The moves of a record without notes or variations, as from-to texts."""
    first, *changes = record.splitlines() or [""]
    return first.split() + [line.split()[1] for line in changes if line.startswith("move ")]


def stored_moves(store):
    """The moves of each game by its id, the latest game first and the blank ones last."""
    rows = query(store, """
        SELECT id, tail, (SELECT group_concat(text, '') FROM parts WHERE game = id)
        FROM games ORDER BY recency DESC""")
    return {game: main_line((parts or "") + tail) for game, tail, parts in rows}


def stored_games(store):
    return [" ".join(moves) for moves in stored_moves(store).values()]


def until(condition, wanted):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never saw {wanted}")
        time.sleep(0.01)
    return found


class Fault:
    """It begins either before a launch, which then needs `launcher`, or on a running process."""
    launcher = []

    def __init__(self, store):
        self.store = store


class NoRoom(Fault):
    """Every write to a file fails, as on a full disk."""
    words = "no room left"

    def begin(self, pid=None):
        if pid:
            self._limit(pid, 0)
        else:
            self.launcher = ["prlimit", "--fsize=0:"]

    def end(self, pid):
        self._limit(pid, resource.getrlimit(resource.RLIMIT_FSIZE)[0])

    @staticmethod
    def _limit(pid, size):
        _, ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, ceiling))


class Locked(Fault):
    words = "locked by another program"

    def begin(self, pid=None):
        self.store.parent.mkdir(parents=True, exist_ok=True)
        self._holder = sqlite3.connect(self.store, isolation_level=None, timeout=PATIENCE)
        self._holder.execute("BEGIN EXCLUSIVE")

    def end(self, pid=None):
        self._holder.close()


class ReadOnlyFolder(Fault):
    """Only from a launch: permissions do not bear on files that are open already."""
    words = "or its folder"
    launcher = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    if os.geteuid() != 0:
        launcher = []

    def begin(self):
        self.store.parent.mkdir(parents=True, exist_ok=True)
        self.store.parent.chmod(0o500)

    def end(self, pid=None):
        self.store.parent.chmod(0o700)
