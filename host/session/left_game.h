/* A game that was closed while it could not be saved. Its session waits among the unsaved. */
#ifndef HOST_LEFT_GAME_H
#define HOST_LEFT_GAME_H

#include "session/session.h"

/* Makes another try at a closed session, and takes it over if it is still not saved. */
bool left_game_keep(rk_session *closed);

/* Gives back the closed session of that id, or NULL if none waits. */
rk_session *left_game_take(app *owner, const char *id);

#endif
