/* The mode in which a reviewed mistake is tried again, as a puzzle. */
#ifndef HOST_MODES_PUZZLES_RETRY_H
#define HOST_MODES_PUZZLES_RETRY_H

#include "modes/tutor_job.h"
#include "session/door.h"

/* The review outlasts it. `ply` is that after the mistake. */
bool retry_open(rk_session *session, const tutor_job *review, uint32_t ply, rk_problem *problem);

#endif
