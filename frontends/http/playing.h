/* The games in which the server's computer may be to move. Their ids are kept in the store, so that
 * they go on after a restart, and no game that was left at another board does. */
#ifndef HTTP_PLAYING_H
#define HTTP_PLAYING_H

#include "open_games.h"

/* Opens those in which the computer is to move. */
void playing_resume(open_games *games);

/* Adds the game if its computer is thinking. `flags` are those to resume it with. */
void playing_add(open_game *game, uint32_t flags);

/* Opens a game that another server was thinking in, or whose clock it kept. */
void playing_adopt(open_games *games, const char *id);

/* Closes the resumed games that nobody has asked for, once a person is to move in them: that
 * person's clock must not run yet. */
void playing_close_answered(open_games *games);

/* Stores the ids, if they have changed. */
void playing_store(open_games *games);

#endif
