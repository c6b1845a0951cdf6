#!/usr/bin/env python3
"""network.py [MILLISECONDS]: each game's nodes a second with its network, and without."""
import sys

from engines import Engine

PLIES, STRIDE = 48, 8


def speeds(variant, milliseconds):
    """The two take each position of one game in turn, so a change in the load falls on both."""
    nodes, seconds, moves = [0, 0], [0, 0], []
    with (Engine("rookery", UCI_Variant=variant, EvalFile="auto") as learnt,
          Engine("rookery", UCI_Variant=variant, EvalFile="none") as bare):
        for ply in range(1, PLIES + 1):
            position = " ".join(["position startpos moves", *moves])
            for i, engine in enumerate([learnt, bare] if ply % STRIDE == 0 else []):
                engine.new_game()
                engine.tell(position)
                said = engine.ask(f"go movetime {milliseconds}", "bestmove")
                words = [words for words, _ in said if "nodes" in words][-1]
                nodes[i] += int(words[words.index("nodes") + 1])
                seconds[i] += int(words[words.index("time") + 1]) / 1000
            bare.tell(position)
            moves.append(bare.ask("go nodes 5000", "bestmove")[-1][0][1])
    return [count / time / 1e6 for count, time in zip(nodes, seconds, strict=True)]


for game in "chess", "ultima", "janggi":
    with_it, without = speeds(game, int(sys.argv[1]) if sys.argv[1:] else 500)
    print(f"{game}: {with_it:.2f} million nodes a second, {with_it / without:.0%} of {without:.2f}")
