/* A small network that corrects a search's evaluation. The host trains and loads it.
 *
 * Each side has its own view of the board: turned so that it plays upwards, and mirrored if its
 * king is on the right. A view's accumulator is the sum of the viewer's row and a row for each
 * piece. The output is a weighted sum of both accumulators, clipped to [0, 1] and squared. */
#ifndef ROOKERY_NETWORK_H
#define ROOKERY_NETWORK_H

#include <rookery/rules.h>

/* A search that lists this term is given a network. */
#define RK_NETWORK_TERM "network"

enum {
    RK_NETWORK_WIDTH = 64,
    RK_NETWORK_BUCKETS = 4,      /* sets of output weights, chosen by the number of pieces */
    RK_NETWORK_ONE = 255,        /* in a row or an accumulator */
    RK_NETWORK_OUTPUT_ONE = 64,  /* in an output weight, which fits a signed byte */
    RK_NETWORK_CENTIPAWNS = 256, /* for an output of 1 */

    RK_EMPTY_ROW = 0,  /* all zero */
    RK_VIEWER_ROW = 1, /* plus the viewer's rk_side */
    RK_FIRST_PIECE_ROW = 3
};

/* What follows from the rules alone. */
typedef struct rk_network_shape {
    uint32_t kinds, squares, rows;
    int32_t king;                        /* a kind, or RK_NO_PIECE */
    bool on_right[RK_MAX_SQUARES];       /* a king there mirrors its side's view */
    uint8_t views[2][2][RK_MAX_SQUARES]; /* how a square is seen, by viewer and mirroring */
    uint8_t buckets[RK_MAX_SQUARES + 1]; /* by the number of pieces */
} rk_network_shape;

typedef struct rk_network_output {
    int16_t weights[2][RK_NETWORK_WIDTH]; /* for the view of the side to move, then the other */
    int16_t bias;                         /* in centipawns */
} rk_network_output;

typedef struct rk_network {
    rk_network_shape shape;
    rk_network_output outputs[RK_NETWORK_BUCKETS];
    const int16_t *rows; /* RK_NETWORK_WIDTH values each, aligned to a cache line */
} rk_network;

/* A piece as a number. An empty square is 0. */
static inline unsigned rk_piece_code(rk_side side, int32_t kind)
{
    return 2 * (unsigned)(kind + 1) + side;
}

static inline uint32_t rk_network_row(const rk_network_shape *shape, rk_side viewer, bool mirrored,
                                      unsigned code, rk_square square)
{
    uint32_t row = RK_FIRST_PIECE_ROW + ((code ^ viewer) - 2) * shape->squares +
                   shape->views[viewer][mirrored][square];
    return code ? row : (uint32_t)RK_EMPTY_ROW;
}

/* Optional, for a search that has another game's evaluation: that game's networks serve it too. */
#define RK_NETWORK_KIN_EXTENSION "network-kin/1"

typedef struct rk_network_kin_extension {
    const char *game;
} rk_network_kin_extension;

#endif
