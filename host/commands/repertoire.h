/* How one player of a PGN file opens, as a book for each side. */
#ifndef HOST_COMMANDS_REPERTOIRE_H
#define HOST_COMMANDS_REPERTOIRE_H

#include "base/app.h"

/* Starts zeroed. */
typedef struct repertoire {
    char player[128];
    const rk_rules *rules; /* of that player's first game; games of others are left out */
    rk_text books[2];      /* PGN, by rk_side */
    uint32_t games[2];
} repertoire;

/* `wanted` is a name or part of one, or NULL for whoever played most. Bad games are reported on
 * standard error, and left out. Free it either way. */
bool repertoire_read(repertoire *self, const app *owner, const char *path, const char *wanted,
                     rk_problem *problem);
void repertoire_free(repertoire *self);

#endif
