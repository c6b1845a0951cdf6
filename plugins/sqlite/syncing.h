/* When a commit waits for the disk: always, unless the host has put that off. */
#ifndef SQLITE_STORE_SYNCING_H
#define SQLITE_STORE_SYNCING_H

#include <rookery/store.h>

typedef struct syncing {
    bool deferred; /* what the host wants */
    bool relaxed;  /* what SQLite has been told */
} syncing;

void syncing_defer(rk_connection *connection);
bool syncing_catch_up(rk_connection *connection, rk_problem *problem);

/* Tells SQLite, before each transaction. So if that fails, nothing is written the wrong way. */
bool syncing_prepare(rk_connection *connection, rk_problem *problem);

#endif
