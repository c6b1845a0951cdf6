/* The level "even": the rating nearest the player's own. A game keeps that rating as its level, and
 * a game like it is an even match again. */
#ifndef HOST_SESSION_EVEN_MATCH_H
#define HOST_SESSION_EVEN_MATCH_H

#include "saving/game_file.h"

#define EVEN_MATCH "even"

/* Is false if the user has a level of that name. */
bool is_even_match(const char *level);

/* What plays for that level: itself, or for an even match a rating, which is in `memory`. */
const char *level_to_play(app *owner, const char *profile, const char *variant, const char *level,
                          arena *memory);

/* The same for the level and the profile of the settings. */
const char *usual_level(app *owner, const char *variant, arena *memory);

/* The store knows only which was a profile's latest even match. */
void even_match_remember(app *owner, const game_setup *setup);
bool was_even_match(app *owner, const game_setup *setup);

#endif
