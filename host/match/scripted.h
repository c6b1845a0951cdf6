/* The contestant that is a level and a personality. */
#ifndef HOST_MATCH_SCRIPTED_H
#define HOST_MATCH_SCRIPTED_H

#include "app.h"
#include "match/contestant.h"

typedef struct scripted_contestant {
    contestant base;
    app *owner;
    rk_stored_player player; /* borrowed */
    int32_t milliseconds;    /* for each move; 0 for the level's own */
} scripted_contestant;

scripted_contestant scripted_contestant_of(app *owner, rk_stored_player player,
                                           int32_t milliseconds);

#endif
