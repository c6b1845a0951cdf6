/* Sessions that go on from a recorded game. */
#ifndef HOST_IMPORT_H
#define HOST_IMPORT_H

#include "record/pgn/read.h"
#include "session/session.h"

/* A session that has not been saved and does not think yet. It takes the parts of a good game. */
rk_session *session_from_pgn(app *owner, const rk_game_request *request, pgn_game *recorded,
                             rk_problem *problem);

/* The same, for the game that the request's `pgn` and `pgn_game` name. */
rk_session *session_import(app *owner, const rk_game_request *request, rk_problem *problem);

/* Opens --pgn for play, and notes whether there is a choice of games. */
rk_session *session_launch_pgn(app *owner, rk_game_request request, rk_problem *problem);

#endif
