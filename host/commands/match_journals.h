/* The stored journals, in a match that has asked for them. */
#ifndef HOST_COMMANDS_MATCH_JOURNALS_H
#define HOST_COMMANDS_MATCH_JOURNALS_H

#include "match/match.h"
#include "saving/journals.h"

typedef struct lent_journal {
    journal_name name;
    journal stored;
    rk_text now;
} lent_journal;

/* Starts zeroed. */
typedef struct lent_journals {
    lent_journal of[MOST_CONTESTANTS];
    size_t count;
} lent_journals;

/* Contestants of one personality share its journal. */
bool journals_lend(lent_journals *self, match *plan, app *owner, rk_problem *problem);

/* One that a game has written meanwhile is left as that has it, which is a failure. */
bool journals_store(const lent_journals *self, app *owner, rk_problem *problem);
void journals_free(lent_journals *self);

#endif
