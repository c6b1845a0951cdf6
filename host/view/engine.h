/* The engine's part of a view: its lines in words, the evaluation bar and the arrows. */
#ifndef HOST_VIEW_ENGINE_H
#define HOST_VIEW_ENGINE_H

#include "session/card.h"

/* After the modes have written the card. `position` is the one shown, to which the engine turns. */
void view_add_engine(rk_session *session, const rk_position *position, card *draft);

#endif
