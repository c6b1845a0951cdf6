/* The names under which a profile's owner plays in recorded games. */
#ifndef HOST_SAVING_LIBRARY_ME_H
#define HOST_SAVING_LIBRARY_ME_H

#include "saving/game_file.h"

/* Begins the names of the profile's values that say so. */
#define ME_PREFIX "me/"

/* Names are compared as a search compares them. */
bool me_set(app *owner, const char *profile, const char *name, bool is_me, rk_problem *problem);

/* Adds all of them as the `players` of rk_criteria, with the person who plays a computer. */
bool me_list(rk_text *players, app *owner, const char *profile, rk_problem *problem);

/* Whether the owner of the game's profile played that side. It opens no store. */
bool me_plays(app *owner, const game_file *file, rk_side side);

/* The same for a stored game, among the `players` of me_list(). It does not call the store. */
bool me_is_listed(const char *players, const rk_stored_game *stored, rk_side side);

#endif
