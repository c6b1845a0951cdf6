/* The ids of a series follow from that of its first game, so that two boards that both ask for the
 * rematch, or both store the copy, make one game: ID, IDr2, IDr3; and IDp, IDr2p for the copies. */
#ifndef HOST_SAVING_PEOPLE_SERIES_H
#define HOST_SAVING_PEOPLE_SERIES_H

#include "saving/game_file.h"

typedef struct game_id {
    char text[GAME_ID_SIZE];
} game_id;

game_id series_first(const char *id);
game_id series_copy(const char *id);

/* Finds the id of that game's rematch, and returns whether it has been begun. */
bool series_next(const app *owner, const char *id, game_id *next);

/* Whether any game of the series that began with that one is still stored, copies aside. */
bool series_remains(const app *owner, const char *first);

/* Whose that game is now, since another process may have renamed the profile; or NULL. */
const char *series_profile(const app *owner, const char *id, arena *memory);

/* Whose the other of a finished game's two copies is; or NULL if it is gone. */
const char *series_other_profile(const app *owner, const char *id, arena *memory);

#endif
