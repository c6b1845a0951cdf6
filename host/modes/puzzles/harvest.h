/* Makes puzzles of the mistakes that a review finds in somebody's own game. */
#ifndef HOST_MODES_PUZZLES_HARVEST_H
#define HOST_MODES_PUZZLES_HARVEST_H

#include "modes/tutor_job.h"
#include "session/session.h"

/* As tutor_job_review(), of the session's game. The review may outlast the session. */
tutor_job *review_and_harvest(rk_session *session, tutor_job_handler *handler, void *context,
                              rk_problem *problem);

#endif
