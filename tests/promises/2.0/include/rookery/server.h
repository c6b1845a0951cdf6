/* What a server needs to go on while its store is slow, and to share the store with others. */
#ifndef ROOKERY_SERVER_H
#define ROOKERY_SERVER_H

#include <rookery/people.h>
#include <rookery/shared_store.h>

#define RK_SERVER_EXTENSION "server/1"

typedef struct rk_server_extension {
    /* Whether the store works, as far as that is known without waiting. */
    bool (*store_is_well)(rk_host *host, rk_problem *problem);

    /* Is false, and does nothing, unless the store is shared; only then do the rest apply.
     * While the waiter runs, the host is in the middle of a call. It may be asked only for
     * settings, choices, unstored sessions and their analyses, is_current() and stamp(). */
    bool (*wait_with)(rk_host *host, rk_waiter *waiter, void *context);

    /* As event_descriptor() and dispatch(), for the answers of analyse() alone. A waiter may call
     * them. */
    int (*answer_descriptor)(rk_host *host);
    void (*dispatch_answers)(rk_host *host);

    /* Whether refresh() would bring nothing; and making sure that it misses nothing. */
    bool (*is_current)(const rk_session *session);
    void (*catch_up)(rk_host *host);

    /* As act(), but a move may be left for commit(), which stores all such moves at once. Until
     * then its session is neither to be used nor closed. Then was_stored() says whether the move
     * stands, or has been taken back. */
    bool (*act_soon)(rk_session *session, rk_act *act, rk_problem *problem);
    void (*commit)(rk_host *host);
    bool (*was_stored)(rk_session *session, rk_problem *problem);

    /* A game in which a server that has died was thinking, or keeping the clock. Opening it takes
     * that over. To be asked after dispatch(). */
    bool (*next_orphan)(rk_host *host, char id[RK_ID_SIZE]);
} rk_server_extension;

static inline const rk_server_extension *rk_server(rk_host *host)
{
    return (const rk_server_extension *)host->extension(host, RK_SERVER_EXTENSION);
}

#endif
