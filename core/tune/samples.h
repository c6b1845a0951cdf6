/* Positions from self-play, each reduced to how often it counts each parameter. */
#ifndef TUNE_SAMPLES_H
#define TUNE_SAMPLES_H

#include <rookery/rules.h>

/* Which sum a feature is part of. */
typedef enum sum_kind { SUM_LINEAR, SUM_WHITE_DANGER, SUM_BLACK_DANGER, SUM_COUNT } sum_kind;

typedef struct feature {
    uint16_t parameter;
    int16_t times;
} feature;

/* Every score is for White. */
typedef struct sample {
    size_t first_feature;
    uint16_t feature_counts[SUM_COUNT]; /* the features lie sum after sum */
    float middlegame_share, endgame_share;
    float remainder;
    float score;  /* the search's */
    float result; /* 1, 0.5 or 0 */
} sample;

/* Starts zeroed. */
typedef struct sample_set {
    sample *samples;
    size_t count, capacity;
    feature *features;
    size_t feature_count, feature_capacity;
} sample_set;

typedef void tracer(const rk_rules *rules, const rk_position *position);

/* Adds what has been traced since the last call, unless it is unfit. False if memory ran out. */
bool samples_add_trace(sample_set *set, float score, float result);

/* Adds each line "FEN;score;result" of a file. On failure, says why on stderr. */
bool samples_read(sample_set *set, const char *path, const rk_rules *rules, tracer *trace);

void samples_free(sample_set *set);

#endif
