/* The explorer of a view. */
#ifndef HOST_VIEW_EXPLORER_H
#define HOST_VIEW_EXPLORER_H

#include "session/session.h"

/* For a view that has its card and its menu, and shows `position`. */
void explorer_add(rk_view *view, const rk_session *session, const rk_position *position,
                  arena *memory, const rk_voice *voice);

#endif
