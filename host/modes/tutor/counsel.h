/* The guide of a session that is a game: hints, threats and the coach (advice.c), the review
 * (review.c), and a mistake tried again (puzzle.c). */
#ifndef HOST_COUNSEL_H
#define HOST_COUNSEL_H

#include "modes/tutor/consultation.h"
#include "session/session.h"

typedef enum coaching { COACH_AS_SET, COACH_ON, COACH_OFF } coaching;

typedef struct counsel {
    rk_session *session;
    coaching coach;
    const rk_voice *coach_voice; /* NULL for that of the settings */

    /* Each is NULL while there is none. */
    consultation *advice; /* a hint, the threats, or the coach's look at the last move */
    consultation *review;
    struct puzzle *puzzle;
    uint32_t hint_step; /* from 0 */
} counsel;

/* Makes it the session's guide. Is false when out of memory. */
bool counsel_attach(rk_session *session);

/* NULL for a session with another guide. */
counsel *counsel_of(const rk_session *session);

/* A button being pressed in the view after `ply` moves. What it does may change `ply`. */
typedef struct pressing {
    counsel *counsel;
    uint32_t ply;
    rk_problem *problem;
} pressing;

/* A handler whose context is a counsel: tells the session's listener of a step. */
void counsel_report_step(void *context, consultation *asked);

#endif
