#!/usr/bin/env python3
"""search.py [MILLISECONDS]: nodes a second beside Ethereal's, and on two threads beside one."""
import sys

from engines import Engine

MIDDLEGAMES = [
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQK2R w KQ - 2 8",
    "r2q1rk1/1b1nbppp/p2p1n2/1pp1p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 w - - 0 13",
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
    "r3r1k1/pp1n1ppp/2pb1q2/3p4/3P4/2NQPN2/PP3PPP/1R3RK1 b - - 3 14",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN1P2/PP2B1PP/R1BQ1RK1 b - - 0 11",
    "2r2rk1/1p2qpp1/p3pn1p/3p4/3P4/P1N1P2P/1P1Q1PP1/2R2RK1 w - - 0 20",
]


def speeds(engines, milliseconds):
    """The engines take each position in turn, so that a change in the load falls on them all."""
    nodes, seconds = [0] * len(engines), [0] * len(engines)
    for fen in MIDDLEGAMES:
        for i, engine in enumerate(engines):
            engine.new_game()
            _, counted, taken = engine.search(fen, [], milliseconds)
            nodes[i] += counted
            seconds[i] += taken
    return [count / time / 1e6 for count, time in zip(nodes, seconds, strict=True)]


move_time = int(sys.argv[1]) if sys.argv[1:] else 1000
with (Engine("ethereal-chess", Threads=1, Hash=16) as ethereal,
      Engine("rookery", Threads=1, Hash=16) as single,
      Engine("rookery", Threads=2, Hash=16) as double):
    theirs, one, two = speeds([ethereal, single, double], move_time)
print(f"one thread  {one:5.2f} M/s   Ethereal {theirs:.2f} M/s   {one / theirs:.2f} times")
print(f"two threads {two:5.2f} M/s   {two / one:.2f} times one")
