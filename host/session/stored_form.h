/* From a session to the game as the store keeps it, and back. */
#ifndef HOST_STORED_FORM_H
#define HOST_STORED_FORM_H

#include "session/session.h"

/* Shows `use` the game as the store would keep it, and returns its answer. */
typedef bool stored_game_user(void *context, const rk_stored_game *stored, rk_problem *problem);
bool session_as_stored(const rk_session *self, stored_game_user *use, void *context,
                       rk_problem *problem);

/* The other way: a session that does not think yet. The problem is not NULL. */
rk_session *session_from_stored(app *owner, const rk_stored_game *stored, uint32_t flags,
                                rk_problem *problem);

/* The same, for the game that the store has under that id. */
rk_session *session_load(app *owner, const char *id, uint32_t flags, rk_problem *problem);

#endif
