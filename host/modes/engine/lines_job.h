/* The work behind an analysis's lines, in a worker and on a copy of the game: our own search, or
 * the tutor's sentences. Its owner asks from time to time how far it is. Main thread only. */
#ifndef HOST_MODES_ENGINE_LINES_JOB_H
#define HOST_MODES_ENGINE_LINES_JOB_H

#include "base/app.h"
#include "base/game.h"
#include "seats/findings.h"

#include <rookery/tutor.h>

typedef struct lines_order {
    uint32_t lines, threads, milliseconds;
    uint64_t owner; /* as in rk_search_request */
} lines_order;

typedef struct lines_job {
    job job;
    bool finished;

    /* Only once it is finished. */
    bool gave_way; /* the search ended early, to leave its core to another job */
    rk_idea ideas[MOST_ENGINE_LINES];

    /* Private. */
    workers *pool;
    const rk_search *search;
    const rk_adviser *adviser;
    rk_study study;
    game game;
    lines_order order;
    bool released;
    pthread_mutex_t lock; /* of `found` */
    findings found;
} lines_job;

/* Each is NULL if it cannot start. Beyond a first look, the search uses only a core that no other
 * job wants. */
lines_job *lines_job_search(app *owner, const game *played, lines_order order);
lines_job *lines_job_explain(app *owner, const game *played, const findings *found,
                             const rk_voice *voice);

/* What the search has found so far, or the lines that are explained. */
findings lines_job_findings(lines_job *self);

/* Stops it without waiting. Accepts NULL. */
void lines_job_release(lines_job *self);

#endif
