"""Rated games of known results, and a long history as a backup."""
import json
import math

# As White it walks into fool's mate.
FOOLISH = """return { name = "Foolish", ratings = { chess = 1000 }, budget = { depth = 1 },
  pick = function(lines, engine)
    for _, wanted in ipairs({ "f2f3", "g2g4" }) do
      for _, move in ipairs(engine.position:moves()) do
        if move.uci == wanted then return move end
      end
    end
    return lines[1].move
  end }"""
AGAINST_FOOLISH = ("--new", "--difficulty", "foolish", "--colour", "black")
WIN = ["e5", "Qh4"]


def value_line(name, value):
    entry = {"kind": "value", "profile": "default", "name": name, "value": value}
    return f"%Rookery {json.dumps(entry)}\n"


def history(games, puzzles):
    """A backup of a player who improves over 30 days, to 2027-01-01."""
    lines = []
    for kind, count, level in (("games", games, 1000), ("puzzles", puzzles, 1250)):
        for i in range(count):
            when = 1798804800 - 30 * 86400 * (count - 1 - i) // count
            score = int(math.sin(i * i) > -0.1)
            lines.append(value_line(f"rating/chess/{kind}/k{i}",
                                    f"{when} {score} {level + 300 * i // count} 60 1000"))
    return "".join(lines) + '%Rookery {"kind": "end", "games_follow": false}\n'
