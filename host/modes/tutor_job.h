/* A question to the adviser, answered in workers on a copy of the game. Main thread only.
 * Each move is judged by itself, in one step, so a review can take every idle core and finds the
 * same on any number. Each step goes to the back of the queue, so it holds up nothing. */
#ifndef HOST_MODES_TUTOR_JOB_H
#define HOST_MODES_TUTOR_JOB_H

#include "base/app.h"
#include "record/record.h"

#include <rookery/tutor.h>

typedef enum topic {
    TOPIC_HINT,
    TOPIC_THREAT,
    TOPIC_LAST_MOVE, /* judges it */
    TOPIC_REVIEW,    /* judges every move */
    TOPIC_LINE       /* says what some moves are for */
} topic;

typedef struct tutor_job tutor_job;

/* Called from the event loop after each step, the last of which sets `done`. It may release the
 * tutor_job. */
typedef void tutor_job_handler(void *context, tutor_job *asked);

/* Takes one step at a time. */
typedef struct tutor_lane {
    job job;
    tutor_job *asked;
    bool busy;
    bool starved; /* the worker had no memory for the step */
    uint32_t ply;
    rk_position position; /* at that ply, as the adviser gets it */
} tutor_lane;

struct tutor_job {
    /* Stopping the first one's job before the last step also releases the tutor_job. */
    tutor_lane lanes[MAX_WORKERS];
    topic topic;
    const rk_voice *voice;
    game game;
    char last_title[RK_MOVE_TEXT_SIZE]; /* of the last move, if it is to be judged */
    bool done;
    rk_answer_listener *listener; /* for the handler's use */

    /* The answer. Only the first `judged` judgements may be read before it is done. */
    rk_hint hint;
    rk_threat threat;
    rk_idea idea;
    rk_judgement *judgements;
    uint32_t judged, to_judge;

    /* Unless it is NULL, this is called before the handler once a review is done. The others are
     * for its use. See modes/puzzles/harvest.h. */
    void (*harvest)(const tutor_job *review);
    bool harvested[2];
    rk_text profile;

    /* Private. */
    rk_line line; /* to be explained, from the game's end */
    app *owner;
    const rk_adviser *adviser;
    rk_study study;
    uint32_t ply;         /* of the next step */
    rk_position position; /* at that ply */
    bool *unclaimed;      /* by ply */
    bool *known;          /* by judgement */
    uint32_t busy_lanes;
    bool starved;
    tutor_job_handler *handler;
    void *context;
};

/* NULL if no tutor gives advice. */
const rk_adviser *find_adviser(const app *owner);

/* Whether there is an adviser, and a search with which it can study that game. */
bool has_adviser(const app *owner, const rk_rules *rules, rk_problem *problem);

/* For a game that has_adviser(), without a position or a searcher. It stops with the job. */
rk_study study_for(app *owner, const rk_rules *rules, const rk_voice *voice, job *work);

/* Answers in the problem's voice. A hint or a threat needs a game with a legal move, and
 * TOPIC_LAST_MOVE one with a move played. */
tutor_job *tutor_job_start(app *owner, const game *played, topic about, tutor_job_handler *handler,
                           void *context, rk_problem *problem);

/* About the moves of a game from `ply` on, of which there is at least one. */
tutor_job *tutor_job_explain(app *owner, const game *played, uint32_t ply,
                             tutor_job_handler *handler, void *context, rk_problem *problem);

/* A review that judges only the moves whose findings the record lacks. If there are none, it is
 * done at once, and the handler is still called. */
tutor_job *tutor_job_review(app *owner, const record *kept, tutor_job_handler *handler,
                            void *context, rk_problem *problem);

/* Whether one that is done has its whole answer. */
bool tutor_job_succeeded(const tutor_job *self, rk_problem *problem);

/* Runs the event loop until there is a whole answer, or releases it and returns NULL. For commands,
 * which have no loop of their own. Its handler must not release it. Accepts NULL. */
tutor_job *tutor_job_await(tutor_job *self, rk_problem *problem);

/* Stops it without waiting. The handler is not called again. Accepts NULL. */
void tutor_job_release(tutor_job *self);

#endif
