/* How long to think about a move. Times are in milliseconds. */
#ifndef UCI_PACE_H
#define UCI_PACE_H

#include <rookery/frontend.h>

/* What `go` gives. 0 is none, and a time that is given is at least 1. */
typedef struct go_limits {
    int64_t depth, nodes, mate, move_time, perft;
    int64_t time[2], increment[2], moves_to_go; /* by rk_side */
    bool infinite;
} go_limits;

typedef struct pace {
    int64_t soft; /* what an ordinary move deserves; 0 where no clock runs */
    int64_t hard; /* at which the search is cut off; 0 for never */
    int64_t mate; /* a win in so many moves is enough */

    char best[RK_MOVE_TEXT_SIZE];
    uint32_t steady_depths; /* since the best move changed */
    int32_t score;
} pace;

/* `overhead` is what each move loses on its way to the clock. */
pace pace_plan(const go_limits *limits, rk_side side, int64_t overhead);

/* After a finished depth: whether another is worth beginning. */
bool pace_goes_on(pace *self, const rk_analysis *analysis);

#endif
