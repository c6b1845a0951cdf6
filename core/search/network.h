/* NNUE: the network's term. Its accumulators follow the search from one evaluated position to the
 * next, by the squares that differ, so making a move costs nothing. */
#ifndef SEARCH_NETWORK_H
#define SEARCH_NETWORK_H

#include <search/names.h>

#include "layers.h"
#include "piece_codes.h"

/* A board and its accumulators, as in a Finny table. */
typedef struct accumulator_cache {
    accumulator views[2];
    rk_squares code_bits[PIECE_CODE_BITS];
    uint8_t codes[RK_MAX_SQUARES];
} accumulator_cache;

typedef struct network_state {
    const rk_network *network; /* or NULL */
    layers_function *layers;

    /* By whether White's view is mirrored, and Black's: a king that crosses finds its last. */
    accumulator_cache boards[2][2];
} network_state;

void network_start(network_state *state, const rk_network *network);

/* In centipawns, for the side to move. There is a network. */
int network_score(network_state *state, const game_position *position);

#endif
