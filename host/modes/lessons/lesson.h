/* A session that is a lesson. See lesson_session() in <rookery/host.h>. */
#ifndef HOST_LESSON_H
#define HOST_LESSON_H

#include "session/session.h"

rk_session *lesson_session(app *owner, const char *id, const char *profile, uint32_t flags,
                           rk_problem *problem);

#endif
