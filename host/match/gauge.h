/* Places a player on the scale of the rated levels. It plays short matches, each against the level
 * that is its equal as far as is known. Main thread only. */
#ifndef HOST_MATCH_GAUGE_H
#define HOST_MATCH_GAUGE_H

#include "match/match.h"

#include <rookery/analysis.h>

enum { GAUGE_STEP = 50, GAUGE_LEVELS = (RK_MOST_RATING - RK_LEAST_RATING) / GAUGE_STEP + 1 };

typedef struct gauge {
    match round;   /* has the player as its first contestant, the openings, the jobs and a seed */
    int32_t guess; /* the rating to try first */
    uint32_t most_games; /* an even number; 0 plays for about a minute */

    /* The results. */
    uint32_t games;
    encounter met[GAUGE_LEVELS]; /* weakest first */
    rating rated;                /* after a clean sweep, only one limit is finite */
} gauge;

/* Shows its progress on a terminal, and ends in good order on Ctrl-C. */
bool gauge_play(gauge *self, app *owner, rk_problem *problem);

#endif
