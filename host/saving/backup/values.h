/* What a profile has beside its games, in lines that other readers of PGN pass over:
 *
 *     %Rookery {"kind": "value", "profile": "ann", "name": "lesson/pins", "value": "step=2"}
 *     %Rookery {"kind": "end", "games_follow": true}
 *
 * They come before the games, and the last shows that none was cut off. A backup with games and
 * no values has neither. A kind that a reader does not know is from a later release. */
#ifndef HOST_SAVING_BACKUP_VALUES_H
#define HOST_SAVING_BACKUP_VALUES_H

#include "saving/backup/backup.h"

/* Writes the values of a profile, or with NULL of all. A failed write shows in ferror(). */
bool values_export(app *owner, const char *profile, FILE *out, backup_count *count,
                   rk_problem *problem);
void values_export_end(FILE *out, bool games_follow);

/* What the lines of a backup have said so far. Starts zeroed. */
typedef struct values_outline {
    bool seen, unended, games_follow;
} values_outline;

/* Takes lines as pgn_reader_own_lines() has them. A bad one is reported and counted. */
bool values_restore(app *owner, const char *lines, values_outline *outline, backup_count *count,
                    rk_problem *problem);

#endif
