/* A question to the adviser, answered in a worker on a copy of the game. Main thread only.
 * It goes to the back of the queue after each move that it judges, so it holds up nothing. */
#ifndef HOST_CONSULTATION_H
#define HOST_CONSULTATION_H

#include "base/app.h"
#include "base/game.h"

#include <rookery/tutor.h>

typedef enum topic {
    TOPIC_HINT,
    TOPIC_THREAT,
    TOPIC_LAST_MOVE, /* judges it */
    TOPIC_REVIEW     /* judges every move */
} topic;

typedef struct consultation consultation;

/* Called from the event loop after each step, the last of which sets `done`. It may release the
 * consultation. */
typedef void consultation_handler(void *context, consultation *asked);

struct consultation {
    job job; /* stopping it before it is done also releases the consultation */
    topic topic;
    const rk_voice *voice;
    game game;
    bool done;
    rk_answer_listener *listener; /* for the handler's use */

    /* The answer. Only the first `judged` judgements may be read before it is done. */
    rk_hint hint;
    rk_advice threat;
    rk_judgement *judgements;
    uint32_t judged, to_judge;

    /* Private. */
    app *owner;
    const rk_adviser *adviser;
    rk_study study;
    rk_position position;
    bool starved; /* the worker had no memory for the last step */
    consultation_handler *handler;
    void *context;
};

/* Whether there is an adviser, and a search with which it can study that game. */
bool can_consult(const app *owner, const rk_rules *rules, rk_problem *problem);

/* Answers in the problem's voice. A hint or a threat needs a game with a legal move, and
 * TOPIC_LAST_MOVE one with a move played. */
consultation *consultation_start(app *owner, const game *played, topic about,
                                 consultation_handler *handler, void *context, rk_problem *problem);

/* Whether one that is done has its whole answer. */
bool consultation_succeeded(const consultation *self, rk_problem *problem);

/* Runs the event loop until there is a whole answer, or returns NULL. For commands, which have no
 * loop of their own. `progress` may be NULL, and must not release it. */
consultation *consultation_await(app *owner, const game *played, topic about,
                                 consultation_handler *progress, rk_problem *problem);

/* Stops it without waiting. The handler is not called again. Accepts NULL. */
void consultation_release(consultation *self);

#endif
