/* The mode that lies over play while a game is reviewed. */
#ifndef HOST_MODES_REVIEW_H
#define HOST_MODES_REVIEW_H

#include "modes/tutor_job.h"
#include "session/door.h"

/* In place of one that is open. It speaks in the problem's voice. */
bool review_open(rk_session *session, rk_problem *problem);

/* For a mode that lies over a review: the answer to the mistake at `ply` is no secret any more. */
void review_reveal(rk_session *session, uint32_t ply);

/* The ply of the user's next mistake or blunder after `ply`, or else of the first, or else 0. */
uint32_t review_find_mistake(const rk_session *session, uint32_t ply);

/* Puts the verdicts so far into the card's view. */
void review_add_judgements(const tutor_job *review, card *draft);

/* NULL if none is open. */
const tutor_job *review_of(const rk_session *session);
uint32_t moves_in_review(const rk_session *session);

#endif
