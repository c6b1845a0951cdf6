/* The evaluation once more, from a sample's features and in floating point, with its slopes. */
#ifndef TUNE_MODEL_H
#define TUNE_MODEL_H

#include "samples.h"

#include <tune/phased.h>

enum { MIDDLEGAME, ENDGAME, STAGE_COUNT };

/* A parameter, or anything else that has a value for each stage. */
typedef struct weight {
    float in[STAGE_COUNT];
} weight;

typedef struct prediction {
    float score;
    weight slopes[SUM_COUNT]; /* how the score changes with each sum */
} prediction;

/* The caller frees the result. NULL if memory ran out. */
weight *weights_from(const phased *values, size_t count);

prediction model_predict(const sample_set *set, const sample *position, const weight *weights);

/* Adds `factor` times the score's slope along each parameter. */
void model_add_gradient(const sample_set *set, const sample *position, const prediction *predicted,
                        float factor, weight *gradient);

#endif
