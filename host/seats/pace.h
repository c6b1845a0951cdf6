/* How long to think about a move. Times are in milliseconds. */
#ifndef HOST_SEATS_PACE_H
#define HOST_SEATS_PACE_H

#include <rookery/analysis.h>

typedef struct pace {
    int64_t soft; /* what an ordinary move deserves; 0 where no clock runs */
    int64_t hard; /* at which the search is cut off; 0 for never */

    rk_move best;
    uint32_t steady_depths; /* since the best move changed */
    int32_t score;
} pace;

/* `move_time` is the most that this move may take, unless it is 0. */
pace pace_plan(const rk_clock *clock, int64_t move_time);

/* After a finished depth: whether another is worth beginning. */
bool pace_goes_on(pace *self, const rk_search_report *report);

#endif
