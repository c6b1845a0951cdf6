/* Keeps a session and its copy in the store in step. */
#ifndef HOST_STORED_H
#define HOST_STORED_H

#include "session/session.h"

typedef enum save_outcome {
    SAVE_ACCEPTED,  /* stored; or the session warns, keeps trying, and play goes on */
    SAVE_OVERTAKEN, /* "stale_revision": the session now holds another process's game */
    SAVE_REFUSED    /* only for a remote session, whose change must be taken back */
} save_outcome;

/* Stores the session's revision. */
save_outcome session_save(rk_session *self, rk_problem *problem);

/* Sets, or with NULL clears, the cause that a view warns of. */
void session_set_trouble(rk_session *self, const char *trouble);

/* Whether the store has a copy that another process could change. */
static inline bool session_follows_store(const rk_session *self)
{
    return self->stored_revision != 0 && !self->deleted && !(self->flags & RK_SESSION_UNSTORED);
}

bool session_refresh(rk_session *self, rk_problem *problem);

/* Whether it has shown changes that the store would not take. */
static inline bool session_is_unsaved(const rk_session *self)
{
    return self->save_trouble && self->revision != self->stored_revision && !self->deleted &&
           !(self->flags & RK_SESSION_REMOTE);
}

/* The bare write. An unsaved game that was changed elsewhere meanwhile is stored beside the other,
 * under a new id. */
bool session_write(rk_session *self, rk_problem *problem);

/* Loads a game, lets it go on and, unless it is remote, makes it the profile's last. */
rk_session *session_resume(app *owner, const char *id, uint32_t flags, rk_problem *problem);

/* A session that has the game open plays on, unsaved, unless it is remote. */
bool stored_game_delete(app *owner, const char *id, rk_problem *problem);

#endif
