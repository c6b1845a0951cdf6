/* The searches that advice rests on. Each scene here has a legal move. */
#ifndef TUTOR_THINK_H
#define TUTOR_THINK_H

#include "scene.h"

typedef struct thought {
    rk_line best;
    uint32_t depth; /* the last finished; RK_MAX_DEPTH once a win or loss is proven */
} thought;

/* On a busy machine a search runs past its deadline to finish this depth, or it would be noise. */
enum { SOUND_DEPTH = 4 };

/* The moment, in microseconds, when `percent` of the study's time from now has gone. */
int64_t think_deadline(const rk_study *study, int percent);

/* A `depth` of 0 is no limit. */
thought think_until(const scene *at, uint32_t depth, int64_t deadline);

/* A search so short that the caller need not plan for its time. */
thought think_briefly(const scene *at, uint32_t depth);

/* The line that starts with `move`, with the replies searched to `depth`. */
thought think_about(const scene *at, rk_move move, uint32_t depth, int64_t deadline);

#endif
