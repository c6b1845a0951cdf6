/* Works out a request for a game: which game, who plays it, and from where. */
#ifndef HOST_SESSION_SETUP_H
#define HOST_SESSION_SETUP_H

#include "session/session.h"
#include "session/start.h"

/* Fills in and checks a request. `like` may be NULL. Release the setup with setup_free(). */
bool setup_from_request(game_setup *self, app *owner, const rk_game_request *request,
                        const game_setup *like, rk_problem *problem);

/* The same for a game that will not be played: no external engine is run to check it. */
bool setup_preview(game_setup *self, app *owner, const rk_game_request *request,
                   const game_setup *like, rk_problem *problem);

void setup_start_choices(const game_setup *self, uint32_t chosen[RK_MAX_START_OPTIONS]);

/* The side that the coin gave to the person, or to the first of two people. */
rk_side setup_coin(const game_setup *self);

/* The value of a game's setting, such as SETTING_COLOUR, that would start one like this. It is
 * empty for a computer's setting between two people. */
const char *setup_value(const game_setup *like, setting_id id, arena *memory);

/* The same for a game like it, in which an even match has found its level anew. */
const char *setup_next_value(app *owner, const game_setup *like, setting_id id, arena *memory);

#endif
