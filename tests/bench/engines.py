"""The UCI engines that the benchmarks compare, and a way to talk to one."""
import subprocess
import time

from measure import PROGRAM, peer


def engine_command(name):
    """What starts a peer, or "rookery" itself, speaking UCI."""
    if name == "rookery":
        return [PROGRAM, "--config", "/dev/null", "--frontend", "uci"]
    return [peer(name)]


class Engine:
    """A running engine, for a `with` statement."""

    def __init__(self, name, **options):
        self.name = name
        self.process = subprocess.Popen(engine_command(name), stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)
        self.ask("uci", "uciok")
        for option, value in options.items():
            self.tell(f"setoption name {option} value {value}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def ask(self, line, last_word):
        """The words of each line of the answer, with the seconds until it came."""
        start = time.perf_counter()
        self.tell(line)
        answer = []
        for heard in self.process.stdout:
            answer.append((heard.split(), time.perf_counter() - start))
            if heard.startswith(last_word):
                return answer
        raise SystemExit(f"{self.name} ended after \"{line}\".")

    def new_game(self):
        self.ask("ucinewgame\nisready", "readyok")

    def search(self, fen, moves, milliseconds):
        """The best move, the last count of nodes, and the seconds that the count took."""
        self.tell(" ".join(["position fen", fen, *(["moves", *moves] if moves else [])]))
        answer = self.ask(f"go movetime {milliseconds}", "bestmove")
        counts = [(int(words[words.index("nodes") + 1]), seconds)
                  for words, seconds in answer if "nodes" in words]
        return answer[-1][0][1], *(counts[-1] if counts else (0, 0))
