/* Short matches between rated levels, whose games the workers sieve for puzzles. Main thread
 * only. */
#ifndef HOST_MINE_MINING_H
#define HOST_MINE_MINING_H

#include "match/match.h"
#include "mine/collection.h"

#include <rookery/tutor.h>

typedef struct mining {
    app *owner;
    const rk_rules *rules;
    const rk_search *search;
    const rk_adviser *adviser; /* or NULL */
    collection *puzzles;
    uint64_t nodes;       /* of each proof */
    int64_t milliseconds; /* the most that it may take, but for the game in hand */

    uint32_t games; /* that have been sieved */
    bool interrupted;

    match round;
    struct sieve_job *jobs; /* with the workers */
    uint64_t random;
    int64_t deadline;
    bool failed;
    rk_problem *problem;
} mining;

/* Until the collection is full, the time is up, or Ctrl-C. */
bool mining_run(mining *self, rk_problem *problem);

#endif
