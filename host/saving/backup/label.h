/* The tags that a backup adds to a game, for what the store knows and PGN does not. */
#ifndef HOST_SAVING_BACKUP_LABEL_H
#define HOST_SAVING_BACKUP_LABEL_H

#include "saving/game_file.h"

/* Adds the label to tags; see record/pgn/tags.h. */
void label_write(rk_text *tags, const game_file *file, int64_t updated);

/* Every game of a backup but its last says so, which shows up a file that was cut short. */
void label_promise_more(rk_text *tags);
bool label_promises_more(const char *tags);

/* Gives a game that was read from PGN what its label says, and takes the label off its tags.
 * Fails if the label is incomplete, or does not fit the moves. Its names are in `memory`. */
bool label_read(game_file *file, int64_t *updated, arena *memory, rk_problem *problem);

#endif
