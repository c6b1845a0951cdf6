/* A record's tree in words. A session keeps it from view to view, in each voice that has asked,
 * until the record changes. */
#ifndef HOST_VIEW_TREE_H
#define HOST_VIEW_TREE_H

#include "session/session.h"

typedef struct shown_tree {
    session_cache cache;
    struct shown_tree *next; /* in another voice */
    uint32_t holders;
    const rk_voice *voice;
    int64_t revision;
    arena memory;
    rk_view_tree shown;
} shown_tree;

/* Whether a view has it. The session's board shows its record. */
bool tree_is_shown(const rk_session *session);

/* NULL when out of memory. Release it with shown_tree_release(), which accepts NULL. */
shown_tree *shown_tree_of(rk_session *session, const rk_voice *voice);
void shown_tree_release(shown_tree *self);

#endif
