/* Whole hints and reviews, for programs and files. */
#ifndef HOST_MODES_ANSWERS_H
#define HOST_MODES_ANSWERS_H

#include "modes/tutor_job.h"
#include "session/session.h"

/* Whether a hint, a threat or a review can be given of the session's game. */
bool can_ask(const rk_session *session, topic about, rk_problem *problem);

/* A hint or a threat as an object, or a review as a list. */
void answer_write_json(rk_text *json, const tutor_job *answered);

/* The session's PGN, with what the review has found added to its own annotations. */
void review_write_pgn(rk_text *pgn, const rk_session *session, const tutor_job *review);

/* As rk_host's `ask`. */
rk_job *answer_start(rk_session *session, rk_question question, rk_answer_listener *listener,
                     void *context, rk_problem *problem);

#endif
