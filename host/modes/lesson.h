/* The mode of a session that is a lesson, and has no game. */
#ifndef HOST_MODES_LESSON_H
#define HOST_MODES_LESSON_H

#include "session/door.h"

/* See lesson_session() in <rookery/host.h>. */
rk_session *lesson_session(app *owner, const char *id, const char *profile, uint32_t flags,
                           rk_problem *problem);

/* Puts such a session at a step, however far its profile has come. */
void lesson_try_from(rk_session *session, uint32_t step);

#endif
