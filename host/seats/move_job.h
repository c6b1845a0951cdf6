/* Scripts choosing one move, in a worker. Private to the scripted seat. Main thread only. */
#ifndef HOST_SEATS_MOVE_JOB_H
#define HOST_SEATS_MOVE_JOB_H

#include "seats/pace.h"
#include "seats/turn_copy.h"

typedef struct move_job move_job;
typedef void move_job_handler(void *context, move_job *done);

struct move_job {
    job job;
    opponent_reply reply; /* has a move even if a script failed, unless memory ran out */
    bool failed;
    rk_problem problem;
    int64_t microseconds; /* in the worker */

    /* Private. */
    turn_copy copy;
    rk_clock clock;
    int64_t asked; /* in rk_now_milliseconds() */
    pace pace;
    move_job_handler *handler;
    void *context;
    bool finished;
};

/* The handler is called from the event loop, unless the job has been released by then.
 * Returns NULL when out of memory. */
move_job *move_job_start(app *owner, const move_request *request, move_job_handler *handler,
                         void *context);

/* Stops it if it is still running, without waiting. Accepts NULL. */
void move_job_release(move_job *self);

#endif
