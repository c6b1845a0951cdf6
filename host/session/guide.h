/* What a tutor adds to a session: a lesson, or advice on its game. Main thread only. */
#ifndef HOST_GUIDE_H
#define HOST_GUIDE_H

#include "base/arena.h"
#include "base/game.h"

#include <rookery/host.h>

typedef enum moves_change {
    CHANGE_PERSON_MOVED,
    CHANGE_COMPUTER_MOVED,
    CHANGE_REWOUND /* by an undo, or replaced from the store */
} moves_change;

/* Each finds its state in the session's `guidance`, and calls session_changed() as it must. */
typedef struct session_guide {
    /* Has the last word on a view that is otherwise whole. See view/card.h. */
    void (*describe)(rk_session *session, rk_view *view, arena *memory, const rk_voice *voice);

    /* As in <rookery/host.h>. `*ply` arrives no later than the latest, and `ply` is not NULL. */
    bool (*press)(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem);

    /* Takes a person's moves while the session has a `stand_in`. */
    bool (*play)(rk_session *session, const char *text, rk_problem *problem);

    /* After the session's own moves have changed, and before the computer answers. May be NULL. */
    void (*moved)(rk_session *session, moves_change change);

    /* No work of the guide's may land after this. */
    void (*release)(rk_session *session);
} session_guide;

/* Releases the guide that the session had. */
void session_set_guide(rk_session *self, const session_guide *guide, void *guidance);

/* The game that views show: the stand-in, if there is one. */
const game *session_shown_game(const rk_session *self);

bool session_press(rk_session *self, const char *button, uint32_t *ply, rk_problem *problem);

/* For the problem of a button that is not there. Returns false. */
bool fail_as_no_button(const char *button, rk_problem *problem);

void session_tell_guide(rk_session *self, moves_change change);

#endif
