/* The extension of a store that several machines share, and that so answers late or not at all.
 *
 * Such a store is opened with persistence.url in place of a path. Its functions still return only
 * with their answer, but a server lends it the waiting, and meanwhile serves whoever needs no
 * store. During that wait it calls only edition() and the first three here. */
#ifndef ROOKERY_SHARED_STORE_H
#define ROOKERY_SHARED_STORE_H

#include <rookery/store.h>

#define RK_SHARED_STORE_EXTENSION "shared-store/1"

enum { RK_HOLD_NAME_SIZE = 64 };

/* As poll() for one descriptor, but it may return 0 early. */
typedef short rk_waiter(void *context, int descriptor, short events, int milliseconds);

/* One call of rk_store's save(). */
typedef struct rk_save {
    const rk_stored_game *game;
    int64_t seen;
    rk_problem *problem; /* or NULL */
    bool saved;          /* set by the store */
} rk_save;

typedef struct rk_shared_store_extension {
    /* With a waiter, the store may answer from what it read before, unless it has heard of a
     * change. NULL takes that back. */
    void (*wait_with)(rk_connection *connection, rk_waiter *waiter, void *context);

    /* Whether it answered lately. This never waits. */
    bool (*is_well)(rk_connection *connection, rk_problem *problem);

    /* Whether it has surely heard of every change; and making sure of that. */
    bool (*is_current)(rk_connection *connection);
    void (*catch_up)(rk_connection *connection);

    /* Several saves of different games, for the cost of one commit. */
    void (*save_all)(rk_connection *connection, rk_save *saves, uint32_t count);

    /* As hold(), but only if no other connection has claimed the name. */
    bool (*claim)(rk_connection *connection, const char *name);

    /* A name whose holder has died. Each is given once, to one connection that has a waiter. */
    bool (*next_orphan)(rk_connection *connection, char name[RK_HOLD_NAME_SIZE]);
} rk_shared_store_extension;

#endif
