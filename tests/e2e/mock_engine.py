"""mock_engine.py LOG [FAULT]: a UCI engine that moves a knight to and fro, and logs what it hears.

The first process to be asked for its second move commits the fault. A "silent" one never
moves at all, and one that is to "dawdle" only when it is stopped. An "orthodox" one lists no game
but chess, and a "gameless" one none; both are sound.
"""
import os
import signal
import sys
from pathlib import Path

OPTIONS = {
    "Threads": "spin default 1 min 1 max 8",
    "OwnBook": "check default true",
    "UCI_Variant": "combo default chess var chess var ultima",
    "UCI_Chess960": "check default false",
    "White Score": "spin  default 0  min -900  max 900",
    "Pushes": "check default false",
    "Style": "combo default Solid var Solid var Very Risky",
}
log = Path(sys.argv[1])
fault = sys.argv[2] if len(sys.argv) > 2 else None
marker = log.with_suffix(".done")
options = {"White Score": "0", "Pushes": "false"}
if fault == "orthodox":
    OPTIONS["UCI_Variant"], fault = "combo default chess var chess", None
elif fault == "gameless":
    del OPTIONS["UCI_Variant"]
    fault = None


def choose(ply):
    if options["Pushes"] == "true":  # no position comes again
        file, step = "abgh"[ply // 2 % 4], ply // 8
        return f"{file}{2 + step}{file}{3 + step}" if ply % 2 == 0 else \
            ["g8f6", "f6g8"][ply // 2 % 2]
    return ["g1f3", "g8f6", "f3g1", "f6g8"][ply % 4]


def go(ply):
    if fault in ("silent", "dawdle"):
        return
    if fault and ply >= 2 and not marker.exists():
        marker.touch()
        if fault == "hang":
            signal.pause()
        if fault == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        print("bestmove", fault)
        return
    score = int(options["White Score"]) * (-1) ** ply
    print(f"info depth 1 multipv 1 score cp {score} nodes 1000 pv " + "e2e4 " * 8000)
    print("info multipv 2 score mate -1\ninfo string score cp 5000\n\r")
    print(f"bestmove {choose(ply)} ponder a1a1\r")


for line in sys.stdin:
    with log.open("a") as file:
        file.write(line)
    word, _, rest = line.strip().partition(" ")
    if word == "uci":
        print(*(f"option name {name} type {kind}" for name, kind in OPTIONS.items()), "uciok",
              sep="\n")
    elif word == "setoption":
        name, value = rest.removeprefix("name ").split(" value ")
        options[name] = value
    elif word == "isready":
        print("readyok")
    elif word == "position":
        plies = len(rest.partition(" moves ")[2].split())
    elif word == "go":
        go(plies)
    elif word == "stop" and fault == "dawdle":
        print("bestmove", choose(plies))
    elif word == "quit":
        break
    sys.stdout.flush()
