/* What lessons and puzzles share: a session with no game, and the way back to one. */
#ifndef HOST_MODES_ASIDE_H
#define HOST_MODES_ASIDE_H

#include "session/door.h"

/* Returns the new session's one mode, as mode_enter() does, or NULL. A NULL profile is that of the
 * settings. */
void *aside_open(app *owner, const mode_kind *kind, size_t size, const char *profile,
                 uint32_t flags, rk_problem *problem);

/* Sets the stored game to which the action "game" goes back. */
void aside_return_to(rk_session *aside, const char *id);

/* The session's own game, or the one that it goes back to; or empty. */
const char *game_to_return_to(const rk_session *session);

/* Says in the view if progress is not being stored: for that cause, or if it is empty, because
 * some waits. */
void aside_warn(const mode *self, const char *cause, card *draft);

extern const action aside_actions[];

#endif
