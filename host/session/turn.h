/* The computer's turn: it thinks on a copy of the game, in a worker, and its move lands on the
 * main thread only if the turn has not been cancelled. */
#ifndef HOST_TURN_H
#define HOST_TURN_H

#include "session/session.h"

/* Does nothing unless it is the computer's turn and it is not thinking yet. */
void turn_begin(rk_session *session);

/* Returns at once. No move of that turn will land. */
void turn_cancel(rk_session *session);

/* The least milliseconds that a move of the computer takes in this session. */
int64_t turn_pace(const rk_session *session);

#endif
