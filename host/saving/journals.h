/* Each personality's engine.journal, as a value of the profile that it plays with:
 *
 *     journal/NAME            "REVISION TEXT". A revision is a time, so a backup's later one wins
 *     finished/GAME/white     that side's `finish` has been run for the game */
#ifndef HOST_SAVING_JOURNALS_H
#define HOST_SAVING_JOURNALS_H

#include "base/app.h"

#define JOURNAL_PREFIX "journal/"

typedef struct journal_name {
    const char *profile, *personality;
} journal_name;

/* Starts zeroed, which is a journal that was never written. */
typedef struct journal {
    int64_t revision;
    rk_text text;
} journal;

bool journal_read(app *owner, journal_name name, journal *kept, rk_problem *problem);

/* Fails with "stale_revision" if the journal is no longer that revision, or if another process is
 * writing it just now. */
bool journal_replace(app *owner, journal_name name, int64_t revision, const char *text,
                     rk_problem *problem);

bool journal_forget(app *owner, journal_name name, rk_problem *problem);

/* Whether a value that a backup offers is a journal, and nothing that would run. */
bool journal_value_is_data(const char *value);

bool journal_has_game(app *owner, const char *profile, const char *game_id, rk_side side);
void journal_mark_game(app *owner, const char *profile, const char *game_id, rk_side side);

#endif
