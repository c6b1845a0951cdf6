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


def stored_games(store):
    """The moves of each game, the latest game first."""
    return [moves for moves, in query(store, "SELECT moves FROM games ORDER BY recency DESC")]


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
