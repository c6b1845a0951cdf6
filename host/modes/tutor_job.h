/* A question to the adviser, answered in a worker on a copy of the game. Main thread only.
 * It goes to the back of the queue after each move that it judges, so it holds up nothing. */
#ifndef HOST_TUTOR_JOB_H
#define HOST_TUTOR_JOB_H

#include "base/app.h"
#include "base/game.h"

#include <rookery/tutor.h>

typedef enum topic {
    TOPIC_HINT,
    TOPIC_THREAT,
    TOPIC_LAST_MOVE, /* judges it */
    TOPIC_REVIEW     /* judges every move */
} topic;

typedef struct tutor_job tutor_job;

/* Called from the event loop after each step, the last of which sets `done`. It may release the
 * tutor_job. */
typedef void tutor_job_handler(void *context, tutor_job *asked);

struct tutor_job {
    job job; /* stopping it before it is done also releases the job */
    topic topic;
    const rk_voice *voice;
    game game;
    char last_title[RK_MOVE_TEXT_SIZE]; /* of the move that was judged last */
    bool done;
    rk_answer_listener *listener; /* for the handler's use */

    /* The answer. Only the first `judged` judgements may be read before it is done. */
    rk_hint hint;
    rk_threat threat;
    rk_judgement *judgements;
    uint32_t judged, to_judge;

    /* Private. */
    app *owner;
    const rk_adviser *adviser;
    rk_study study;
    uint32_t ply;
    rk_position position, studied; /* at that ply: in the game, and as the adviser gets it */
    bool *unclaimed;               /* by ply */
    bool starved;                  /* the worker had no memory for the last step */
    tutor_job_handler *handler;
    void *context;
};

/* Whether there is an adviser, and a search with which it can study that game. */
bool has_adviser(const app *owner, const rk_rules *rules, rk_problem *problem);

/* Answers in the problem's voice. A hint or a threat needs a game with a legal move, and
 * TOPIC_LAST_MOVE one with a move played. */
tutor_job *tutor_job_start(app *owner, const game *played, topic about, tutor_job_handler *handler,
                           void *context, rk_problem *problem);

/* Whether one that is done has its whole answer. */
bool tutor_job_succeeded(const tutor_job *self, rk_problem *problem);

/* Runs the event loop until there is a whole answer, or returns NULL. For commands, which have no
 * loop of their own. `progress` may be NULL, and must not release it. */
tutor_job *tutor_job_await(app *owner, const game *played, topic about, tutor_job_handler *progress,
                           rk_problem *problem);

/* Stops it without waiting. The handler is not called again. Accepts NULL. */
void tutor_job_release(tutor_job *self);

#endif
