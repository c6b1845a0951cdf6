/* One computer player choosing one move, in a worker. Main thread only. */
#ifndef HOST_MOVE_JOB_H
#define HOST_MOVE_JOB_H

#include "app.h"
#include "opponent/opponent.h"

/* Copied when the job starts. */
typedef struct move_request {
    const game *game; /* has a legal move */
    rk_stored_player player;
    uint64_t seed;
    const rk_text *memory; /* may be NULL */
    int32_t milliseconds;  /* in place of the level's time, unless 0 */
} move_request;

enum { MOST_KNOWN_TERMS = 4 * RK_MAX_TERMS };

/* Makes a turn's `all_terms` in `known`, which holds MOST_KNOWN_TERMS + 1 null pointers. */
void list_known_terms(const char **known, const rk_search *own, const loader *plugins);

/* A turn's `log_path`, for the caller to free(). */
char *script_log_path(const app *owner);

typedef struct move_job move_job;
typedef void move_job_handler(void *context, move_job *done);

struct move_job {
    job job;
    opponent_reply reply; /* has a move even if a script failed, unless memory ran out */
    bool failed;
    rk_problem problem;

    /* Private. */
    game game;
    opponent_turn turn;
    char *level_path, *personality_path, *log_path;
    const char *all_terms[MOST_KNOWN_TERMS + 1];
    rk_text memory;
    move_job_handler *handler;
    void *context;
    bool finished;
};

/* The handler is called from the event loop, unless the job has been released by then.
 * Returns NULL when out of memory. */
move_job *move_job_start(app *owner, const move_request *request, move_job_handler *handler,
                         void *context);

/* Runs the event loop until the job is done. For commands, which have no loop of their own. */
move_job *move_job_await(app *owner, const move_request *request);

/* Stops it if it is still running, without waiting. Accepts NULL. */
void move_job_release(move_job *self);

#endif
