#!/usr/bin/env python3
"""soak.py MINUTES [SEED]: mixed play against the server, and whether what it holds stays flat.

The first fifth of the run is warm-up. It should outlast the five minutes for which idle games stay
in memory. So memory follows the rate at which games are begun, and the rate is held steady.
"""
import os
import re
import sys
import time
from collections import namedtuple
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from mixed_play import MixedPlay  # noqa: E402

REQUESTS_A_SECOND = 50
ROWS, WARM_UP_ROWS, COMPARED_ROWS = 20, 4, 4
SAMPLE_SECONDS = 0.5

Sample = namedtuple("Sample", "megabytes descriptors threads")
SLACK = {"megabytes": 2, "threads": 0}  # by which a median may rise and still be flat


def medians(samples):
    return Sample(*map(median, zip(*samples)))


class Soak(MixedPlay):
    def read_proc(self, name):
        return Path(f"/proc/{self.server.process.pid}/{name}").read_text()

    def sample(self):
        status = dict(re.findall(r"(\w+):\s+(\d+)", self.read_proc("status")))
        return Sample(int(status["VmRSS"]) * 1024 / 1e6, len(self.descriptors()),
                      int(status["Threads"]))

    def cpu_seconds(self):
        user, system = self.read_proc("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") + time.process_time()

    def elapsed(self):
        return time.monotonic() - self.started

    def play_until(self, end):
        samples, sampled = [self.sample()], self.elapsed()
        while self.elapsed() < end:
            self.act()
            time.sleep(max(0, self.requests / REQUESTS_A_SECOND - self.elapsed()))
            if self.elapsed() - sampled >= SAMPLE_SECONDS:
                samples.append(self.sample())
                sampled = self.elapsed()
        return samples

    def play_for(self, seconds):
        """The samples of each row. A row ends with no clients, and descriptors at the baseline."""
        self.started = time.monotonic()
        print("minute  requests  median MB  peak MB  threads  peak descriptors  at rest")
        rows = []
        for row in range(1, ROWS + 1):
            rows.append(self.play_until(seconds * row / ROWS))
            self.come_to_rest()
            usual, peak = medians(rows[-1]), Sample(*map(max, zip(*rows[-1])))
            print(f"{self.elapsed() / 60:6.1f}{self.requests:10,}{usual.megabytes:11.1f}"
                  f"{peak.megabytes:9.1f}{peak.threads:9}{peak.descriptors:18}"
                  f"{len(self.descriptors()):9}", flush=True)
        print(", ".join(f"{name} {count:,}" for name, count in self.done.most_common()))
        print(f"processor: {self.cpu_seconds() / self.elapsed():.0%} of one core")
        return rows


def judge(rows):
    """Compares the rows just after the warm-up with the last ones."""
    early = medians(sum(rows[WARM_UP_ROWS:][:COMPARED_ROWS], []))
    late = medians(sum(rows[-COMPARED_ROWS:], []))
    flat = True
    for name, slack in SLACK.items():
        before, after = getattr(early, name), getattr(late, name)
        print(f"median {name}: {before:.1f} after the warm-up, {after:.1f} at the end")
        flat &= after <= before + slack
    return flat


def main(minutes, seed="1"):
    soak = Soak()
    soak.setUp()
    try:
        soak.begin(int(seed))
        flat = judge(soak.play_for(float(minutes) * 60))
        soak.stop()
        print("exit status 0 after SIGTERM")
    finally:
        soak.doCleanups()
    print("verdict:", "flat" if flat else "NOT FLAT")
    return 0 if flat else 1


if len(sys.argv) not in (2, 3):
    sys.exit(__doc__)
sys.exit(main(*sys.argv[1:]))
