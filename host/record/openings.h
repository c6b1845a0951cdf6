/* The names of chess openings, by position. They are read from the file of the setting
 * files.openings when one is first wanted. Without that file there are none. */
#ifndef HOST_RECORD_OPENINGS_H
#define HOST_RECORD_OPENINGS_H

#include "base/app.h"
#include "base/arena.h"
#include "base/game.h"

/* The last named position up to `ply`, or empty texts. They last as long as the app. */
rk_view_opening opening_of(app *owner, const game *line, uint32_t ply);

/* What a game's own tags call its opening. Either text may be empty. */
rk_view_opening opening_of_tags(const char *tags, arena *memory);

/* A number that is another if that game's names are; 0 if it has none. */
uint64_t openings_digest(app *owner, const rk_rules *rules);

void openings_close(app *owner);

#endif
