/* Which sound an event gets. Views carry the last one, and boards play it. */
#ifndef HOST_SESSION_SOUND_H
#define HOST_SESSION_SOUND_H

#include "saving/people/tables.h"

/* What may change without an action at this board. */
typedef struct sound_scene {
    uint32_t ply;
    bool over, rematch;
    game_id challenge;
} sound_scene;

/* Starts zeroed. */
typedef struct session_sound {
    const char *name; /* as in rk_view_sound, or NULL */
    uint32_t count;
    bool viewed;
    sound_scene seen; /* by the last view */
} session_sound;

/* A mode with a board of its own says what happens on it. A game's sounds need no such call. */
void sound_cue(rk_session *session, const char *name);

/* That of the move that led to `ply` on the session's board. */
void sound_cue_move(rk_session *session, uint32_t ply);

/* For a view with that clock. What was so before the session's first view makes no sound. */
rk_view_sound sound_read(rk_session *session, const rk_view_clock *clock);

#endif
