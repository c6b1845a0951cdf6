/* The mode of a session that is a lesson, and has no game. */
#ifndef HOST_MODES_LESSON_H
#define HOST_MODES_LESSON_H

#include "session/door.h"

/* See lesson_session() in <rookery/host.h>. */
rk_session *lesson_session(app *owner, const char *id, const char *profile, uint32_t flags,
                           rk_problem *problem);

/* Sets the stored game to which the action "game" goes back. */
void lesson_return_to(rk_session *lesson, const char *id);

/* The session's own game, or the one that its lesson goes back to; or empty. */
const char *game_to_return_to(const rk_session *session);

extern const rk_action back_to_game_action;

#endif
