/* An open store: one line to the database, which is made again whenever it is lost. */
#ifndef POSTGRES_STORE_CONNECTION_H
#define POSTGRES_STORE_CONNECTION_H

#include "memo.h"
#include "news.h"

#include <rookery/shared_store.h>
#include <rookery/support/text.h>

#include <libpq-fe.h>

enum { MOST_PREPARED = 48 };

typedef enum line_state {
    LINE_DOWN,   /* it was refused or cut, so trying again is quick */
    LINE_SILENT, /* it did not answer, so only the heartbeat tries again */
    LINE_UP
} line_state;

struct rk_connection {
    char *url;
    PGconn *line; /* or NULL; unless it is up, it is being made */
    line_state state;
    PostgresPollingStatusType progress;
    int64_t dialled_at; /* or when the dialling last got on */
    int64_t asked_at;   /* while an answer is awaited, or else 0 */
    char cause[256];    /* of the last failure */
    bool unanswered;    /* a line has been lost with something on its way */
    bool resent;        /* the last statements were, so they may have been run twice */
    bool slow;          /* the statement that is awaited */
    bool unwritable;    /* the database answers, but has refused a write */
    bool newer;         /* the store's format is */

    bool deferring;   /* commits do not wait for the disk */
    bool unsynced;    /* there has been such a commit */
    bool sync_missed; /* and then the line was lost, perhaps in a crash that took it back */

    const char *prepared[MOST_PREPARED]; /* on this line; each is named by its index */
    size_t prepared_count;

    int32_t holder; /* who this is to the others, on any line */
    rk_text held;   /* each name after a mark of its kind, and before a NUL */
    int64_t clock_offset;

    rk_waiter *waiter;
    void *waiter_context;
    news news;
    memo memo;
};

rk_connection *connection_open(const rk_store *store, const char *url, rk_problem *problem);
void connection_close(rk_connection *self);

/* Makes the line if it is down. It goes on with a silent one for at most `milliseconds`. */
bool connection_ready(rk_connection *self, int milliseconds, rk_problem *problem);

bool connection_is_well(rk_connection *self, rk_problem *problem);

/* Says why the line is down, and is false. */
bool connection_fail(const rk_connection *self, rk_problem *problem);

#endif
