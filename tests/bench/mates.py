#!/usr/bin/env python3
"""mates.py [POSITIONS]: mates a bare king that Stockfish defends, at 100 ms a move."""
import json
import random
import re
import subprocess
import sys

from engines import Engine
from measure import PROGRAM

MILLISECONDS = 100
ENDINGS = {"queen": "Q", "rook": "R", "two bishops": "BB", "bishop and knight": "BN"}


def state(fen, moves=()):
    """How the game stands, or None if the position or a move is illegal."""
    command = [PROGRAM, "--config", "/dev/null", "show", "--json", "--fen", fen, *moves]
    done = subprocess.run(command, capture_output=True, text=True)
    return json.loads(done.stdout) if done.returncode == 0 else None


def scatter(pieces, chance):
    """A legal position with the bare king in the centre, and no piece next to it."""
    while True:
        king = (chance.choice((3, 4)), chance.choice((3, 4)))
        free = [(x, y) for x in range(8) for y in range(8)
                if max(abs(x - king[0]), abs(y - king[1])) > 1]
        board = dict(zip(chance.sample(free, len(pieces) + 1), "K" + pieces, strict=True))
        board[king] = "k"
        rows = "/".join("".join(board.get((x, y), ".") for x in range(8)) for y in range(8))
        fen = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " w - - 0 1"
        colours = {sum(square) % 2 for square, piece in board.items() if piece == "B"}
        if len(colours) == pieces.count("B") and state(fen):
            return fen


def moves_to_mate(players, fen):
    """None if the game ends in any other way, as the fifty-move rule sees that it does."""
    for player in players:
        player.new_game()
    moves = []
    while (now := state(fen, moves)) and now["result"] == "*":
        moves.append(players[len(moves) % 2].search(fen, moves, MILLISECONDS)[0])
    if now and now["result"] == "1-0":
        return (len(moves) + 1) // 2
    print(f"no mate: {fen} moves {' '.join(moves)}", file=sys.stderr)
    return None


failures = 0
with Engine("rookery", Threads=1) as attacker, Engine("stockfish", Threads=1) as defender:
    for name, pieces in ENDINGS.items():
        chance = random.Random(pieces)
        lengths = [moves_to_mate((attacker, defender), scatter(pieces, chance))
                   for _ in range(int(sys.argv[1]) if sys.argv[1:] else 3)]
        mates = [length for length in lengths if length]
        failures += len(lengths) - len(mates)
        print(f"{name:18}{len(mates)} of {len(lengths)} mated, in {mates} moves", flush=True)
sys.exit(failures > 0)
