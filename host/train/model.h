/* A network in floating point, as it is while it learns: its output, and the gradient of its error.
 * Any thread. */
#ifndef HOST_TRAIN_MODEL_H
#define HOST_TRAIN_MODEL_H

#include "base/network.h"
#include "train/samples.h"

/* TSan cannot start a program that has these. */
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define FOR_EACH_PROCESSOR \
    __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

enum { CACHE_LINE = 64 };

enum { WIDTH = RK_NETWORK_WIDTH, PIECE_PLACES = 2 * (RK_MAX_PIECE_KINDS + 1) * RK_MAX_SQUARES };

/* Everything is in rows of WIDTH values: the network's own rows, and then these. */
enum {
    OUTPUT_ROWS = 2 * RK_NETWORK_BUCKETS, /* by bucket and view */
    BIAS_ROW = OUTPUT_ROWS,               /* by bucket, in its first values */
    EXTRA_ROWS = BIAS_ROW + 1
};

typedef float model_row[WIDTH];

typedef struct model {
    const rk_network_shape *shape;
    float scale;
    model_row *values, *gradient;
    uint16_t rows_of[2][2][PIECE_PLACES]; /* by viewer, mirroring and a sample's piece */
} model;

/* The arrays are the caller's, with the shape's rows and EXTRA_ROWS more. */
void model_start(model *self, const rk_network_shape *shape, float scale, model_row *values,
                 model_row *gradient);

/* Adds to the gradient that of the squared error of samples `first` up to `end`. */
void model_learn(const model *self, const sample_set *set, size_t first, size_t end,
                 uint64_t *random);

/* The mean squared error, in points of a game; NaN for no samples. */
double model_error(const model *self, const sample_set *set);

void model_round_into(const model *self, network *rounded);

/* The reverse. `values` is laid out as a model's are. */
void model_values_of(const network *rounded, model_row *values);

#endif
