/* What a stored game is found by. */
#ifndef HOST_SAVING_LIBRARY_ENTRY_H
#define HOST_SAVING_LIBRARY_ENTRY_H

#include "saving/game_file.h"

/* The player of an entry who is the person against a computer. No folded name has a capital. */
#define ENTRY_OWN_PLAYER "ME"

/* Changes with anything that would make that game's entries others. */
int64_t entry_method(app *owner, const rk_rules *rules);

/* `line` is its moves, or NULL if they cannot be read. Is NULL when out of memory. */
const rk_game_entry *entry_make(app *owner, const rk_stored_game *stored, const game *line,
                                arena *memory);

/* Adds what an entry calls that player: nothing, for one who has no name. */
void entry_add_player(rk_text *name, const rk_stored_player players[2], const char *tags,
                      rk_side side);

#endif
