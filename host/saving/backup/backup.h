/* All that the profiles have as PGN, and the way back. Memory does not grow with the number of
 * games. One that cannot be read is reported on standard error, counted, and spoils no other. */
#ifndef HOST_SAVING_BACKUP_BACKUP_H
#define HOST_SAVING_BACKUP_BACKUP_H

#include "base/app.h"

#include <stdio.h>

typedef struct backup_count {
    int64_t games;  /* exported, or taken into the store */
    int64_t known;  /* in the store already */
    int64_t values; /* exported, or taken into the store; see saving/backup/values.h */
    int64_t bad;
    bool progress;  /* in lessons was among the values that were taken */
    bool cut_short; /* the file ended before the last game of its backup */
} backup_count;

/* Writes what a profile has, or with NULL all of them. Fails unless it has reached the disk. */
bool backup_export(app *owner, const char *profile, FILE *out, backup_count *count,
                   rk_problem *problem);

/* A game with no label (saving/backup/label.h) becomes an import of the profile in force. */
bool backup_restore(app *owner, const rk_pgn_source *source, backup_count *count,
                    rk_problem *problem);

#endif
