/* The contestant that is a level and a personality. */
#ifndef HOST_MATCH_SCRIPTED_H
#define HOST_MATCH_SCRIPTED_H

#include "base/app.h"
#include "match/contestant.h"

/* `player` is borrowed. `milliseconds` is for each move; 0 for the level's own. NULL on failure. */
contestant *scripted_create(app *owner, rk_stored_player player, int32_t milliseconds,
                            rk_problem *problem);

#endif
