/* The network's arithmetic. It knows no game. */
#ifndef SEARCH_LAYERS_H
#define SEARCH_LAYERS_H

#include <rookery/network.h>

typedef struct accumulator {
    int16_t values[RK_NETWORK_WIDTH];
} accumulator;

/* One square whose piece changed, as rows by viewer. */
typedef struct row_change {
    uint32_t gone[2], come[2];
} row_change;

typedef struct network_pass {
    accumulator *views; /* by viewer */
    const row_change *changes;
    size_t change_count;
    rk_side turn;
    const rk_network_output *output;
} network_pass;

/* Updates the accumulators, and returns centipawns for the side to move. */
typedef int layers_function(const rk_network *network, const network_pass *pass);

typedef enum instruction_set { SIMD_AVX512, SIMD_AVX2, SIMD_PORTABLE } instruction_set;

/* All give the same integers. NULL if this processor lacks the instructions. */
layers_function *layers_in(instruction_set set);
layers_function *layers_fastest(void);

#endif
