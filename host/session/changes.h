/* Every change to a session's record, by a person, a computer or a clock. Each is stored before it
 * returns, and then the modes hear of it and play goes on. If it fails, it was not made. Whether a
 * seat may make it has been asked before. */
#ifndef HOST_SESSION_CHANGES_H
#define HOST_SESSION_CHANGES_H

#include "session/session.h"

/* A legal move, for which the side to move has used so many milliseconds. */
bool session_move(rk_session *self, rk_move move, int64_t used, rk_problem *problem);

/* Moves the head along the main line. */
bool session_go(rk_session *self, uint32_t ply, rk_problem *problem);

bool session_end(rk_session *self, ending how, rk_problem *problem);

/* The side to move has run out of time. */
bool session_flag(rk_session *self, rk_problem *problem);

/* `side` offers a draw, or with NO_OFFER the offer is declined. */
bool session_offer(rk_session *self, int32_t side, rk_problem *problem);
bool session_ask_takeback(rk_session *self, rk_side side, rk_problem *problem);

/* Applies one half of a tree_plan. The computer and the clocks go on as they were. */
bool session_edit_tree(rk_session *self, const rk_text *lines, rk_problem *problem);

#endif
