/* A session and its copy in the store. */
#ifndef HOST_STORED_H
#define HOST_STORED_H

#include "session/session.h"

/* Stores the session's revision. If the store fails, play goes on: the session warns, and keeps
 * trying. This is false only if another process changed the game first ("stale_revision"), and the
 * session then holds that process's game. */
bool session_save(rk_session *self, rk_problem *problem);

/* Makes a last try at anything unsaved. */
void session_stop_saving(rk_session *self);

/* A stored game as a session that does not think yet. */
rk_session *session_load(app *owner, const char *id, uint32_t flags, rk_problem *problem);

/* Loads a game, makes it the profile's last and lets it go on. */
rk_session *session_resume(app *owner, const char *id, uint32_t flags, rk_problem *problem);

/* A session that has the game open plays on, unsaved. */
bool stored_game_delete(app *owner, const char *id, rk_problem *problem);

#endif
