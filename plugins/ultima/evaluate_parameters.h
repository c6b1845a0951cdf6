/* Written by tune-ultima, from self-play: see docs/engine.md.
 * Each is S(middlegame, endgame), in centipawns. */
#ifndef ULTIMA_EVALUATE_PARAMETERS_H
#define ULTIMA_EVALUATE_PARAMETERS_H

#include "evaluate.h"

/* clang-format off */
static const parameter_set parameters = {
    .material = {
        S( 100,  100), S( 307,  260), S( 389,  403), S( 348,  362),
        S( 486,  470), S( 664,  739), S(   0,    0),
    },
    .leaper_pair = S(  -3,   -2),
    .chameleon_against_leaper = S(  -2,   -6),
    .rank = {
        {
            S(   2,    2), S(  -8,   -2), S(   0,    6), S(   6,    7),
            S(  11,   -3), S(  15,    3), S(  -2,    0), S(   1,    6),
        },
        {
            S(   0,   -2), S(   1,    0), S(   3,    0), S(   2,    0),
            S(  -3,    1), S(  -3,    0), S(   1,    0), S(  -1,    0),
        },
        {
            S(   5,   -1), S(  -4,    1), S(  -2,   -1), S(   1,   -1),
            S(   1,    2), S(   0,    1), S(  -1,    0), S(  -1,   -1),
        },
        {
            S(  -2,    7), S(   0,   -7), S(  11,    4), S(  -1,    3),
            S(  -4,   -6), S(  -1,   -4), S(  -1,    0), S(  -4,    1),
        },
        {
            S(   1,    0), S(   8,    3), S(   0,   -4), S(  -3,   -4),
            S(  -7,   -1), S(   0,   -1), S(  -1,    1), S(   3,    4),
        },
        {
            S(  -2,    0), S(   8,    6), S(  15,    3), S(  23,   14),
            S(   9,   10), S(  -4,    3), S(  -1,    7), S(  -1,    4),
        },
        {
            S(   1,    3), S( -15,   -4), S( -13,    3), S( -32,   -2),
            S( -31,    5), S( -30,    6), S( -30,    4), S( -30,    4),
        },
    },
    .file = {
        {S(   2,    9), S(   3,   -3), S(   2,    0), S(  -3,   -5)},
        {S(  -1,   -5), S(   9,    5), S(  -4,   -4), S(  -4,    1)},
        {S(  -7,   -4), S(   7,    0), S(  -1,    5), S(   1,   -1)},
        {S(   7,   -1), S(  -8,   -6), S(  -6,    0), S(   5,    5)},
        {S(  13,   10), S(  -7,   -6), S(   4,   -5), S( -10,    0)},
        {S(   1,    1), S(   7,   -4), S(   4,    7), S( -12,   -3)},
        {S(   1,   -2), S(   3,    1), S(   5,   -1), S(  -9,    3)},
    },
    .pincers_abreast = S(   1,   -9),
    .pincers_in_file = S(  -6,   -8),
    .pincers_aslant = S(  -2,   -5),
    .mobility = {
        S(  -1,    0), S(  -2,    1), S(   1,    3), S(   1,    1),
        S(   1,    0), S(   0,    3), S(   8,    0),
    },
    .hemmed_in = {
        S(  -6,   -2), S(  -1,    1), S(   1,    0), S(  -1,    0),
        S(  -1,   -2), S(  -8,    1), S(  -4,   -1),
    },
    .frozen = {
        S( -10,  -18), S(-102, -101), S(-145, -141), S( -76,  -69),
        S(-156, -193), S(-126, -142), S(-224, -205),
    },
    .frozen_in_deadlock = {
        S(  -4,   -4), S(  -2,   -4), S(  -6,   -3), S(   1,    3),
        S(   6,    3), S(   0,    0), S(  -1,   -1),
    },
    .frozen_immobilizer_line = S( -11,  -11),
    .frozen_immobilizer_hunter = S(   2,   -7),
    .threat = {
        {
            S(   9,    6), S(  17,   14), S(  19,   15), S(  22,   16),
            S(  27,   23), S(  32,   30), S(  20,   20),
        },
        {
            S(  19,   22), S(  23,   25), S(  26,   26), S(  30,   27),
            S(  39,   35), S(  45,   42), S( 100,  100),
        },
    },
    .threat_to_frozen = {
        S(  11,   13), S(  36,   31), S(  33,   31), S(  42,   34),
        S(  47,   48), S(  99,   88), S( 100,  100),
    },
    .threat_to_freeze = {
        S(   6,   -3), S(   0,    3), S(   6,    3), S(  -6,   -7),
        S(   9,    7), S(   1,    1), S(  10,   16),
    },
    .on_coordinator_line = {
        S(  -1,    7), S(   1,    0), S(   4,    1), S(   9,    3),
        S(   0,   -2), S(  16,    8), S(   4,    4),
    },
    .against_anvil = {
        S(  -2,    3), S(  -9,   -3), S(   2,    0), S(   4,    1),
        S(   6,    7), S(   4,    8), S(   1,    2),
    },
    .open_to_leap = {
        S(  -1,   12), S(   0,   -3), S(   8,    5), S(   1,   -3),
        S(  10,    4), S(   8,    9), S(   0,    5),
    },
    .king_guards = {
        S(   2,    4), S(   8,    2), S(  18,    3), S(  19,    2),
        S(  28,    5), S(  30,    6),
    },
    .king_line_square = S(  -3,   -1),
    .king_distance = {
        S(   0,    0), S(   8,    2), S(  -8,    2), S(  -2,   -3),
        S(  -2,    8), S(  -2,    0), S(   5,    2),
    },
    .danger_from_reach = {
        S(  14,   12), S(  15,   14), S(  11,   11), S(  21,   22),
        S(  15,   17), S(  18,   19), S(   0,   -1),
    },
    .danger_from_nearness = {
        S(  13,   10), S(  15,   14), S(  10,   10), S(  21,   22),
        S(  16,   17), S(  19,   19), S(  10,    9),
    },
    .danger_when_frozen = S(  42,   40),
    .danger_from_open_square = S(   5,   10),
    .tempo = S(  30,   18),
};
/* clang-format on */

#endif
