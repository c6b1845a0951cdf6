/* One computer player choosing one move, in a worker. Main thread only. */
#ifndef HOST_THOUGHT_H
#define HOST_THOUGHT_H

#include "app.h"
#include "opponent/opponent.h"

/* Copied when the thought starts. */
typedef struct thought_request {
    const game *game; /* has a legal move */
    rk_stored_player player;
    uint64_t seed;
    const rk_text *memory; /* may be NULL */
} thought_request;

typedef struct thought thought;
typedef void thought_handler(void *context, thought *done);

struct thought {
    job job;
    opponent_reply reply; /* has a move even if a script failed, unless memory ran out */
    bool failed;
    rk_problem problem;

    /* Private. */
    game game;
    opponent_turn turn;
    char *level_path, *personality_path;
    rk_text memory;
    thought_handler *handler;
    void *context;
    bool finished;
};

/* The handler is called from the event loop, unless the thought has been released by then.
 * Returns NULL when out of memory. */
thought *thought_start(app *owner, const thought_request *request, thought_handler *handler,
                       void *context);

/* Runs the event loop until the thought is done. For commands, which have no loop of their own. */
thought *thought_await(app *owner, const thought_request *request);

/* Stops it if it is still running, without waiting. Accepts NULL. */
void thought_release(thought *self);

#endif
