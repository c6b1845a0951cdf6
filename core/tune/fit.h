/* Moves the weights until the evaluation best foretells how the games went. */
#ifndef TUNE_FIT_H
#define TUNE_FIT_H

#include "model.h"

typedef struct fit_settings {
    unsigned epochs;    /* passes over the samples */
    float result_share; /* of a sample's target; the rest comes from its score */
    float pull;         /* towards the starting weights: as strong as so many samples, roughly */
    bool holds_first;   /* the first weight keeps its middlegame value */
} fit_settings;

/* Mean squared errors in the expected result. */
typedef struct fit_errors {
    double training, held_out;
} fit_errors;

typedef struct fit_report {
    float scale; /* a lead of so many centipawns multiplies the odds of winning by e */
    fit_errors before, after;
} fit_report;

/* With fewer samples, none would be held out. */
enum { FEWEST_SAMPLES = 5000 };

/* False if memory ran out. */
bool fit_weights(const sample_set *set, const fit_settings *settings, weight *weights, size_t count,
                 fit_report *report);

#endif
