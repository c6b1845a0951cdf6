/* An open store, and the writing to it. */
#ifndef SQLITE_STORE_CONNECTION_H
#define SQLITE_STORE_CONNECTION_H

#include "changes.h"
#include "examination.h"
#include "salvage.h"
#include "statements.h"
#include "syncing.h"

struct rk_connection {
    sqlite3 *database; /* NULL while the file cannot be opened again */
    sqlite3 *puzzles;  /* NULL until that file is used; see puzzles.h */
    char *path;
    bool in_memory;
    bool opening;
    bool found_read_only; /* by a statement since the file was opened */
    char damage[96];      /* what a statement has found; from then on nothing is written */
    int folder;           /* see holds.h */
    uint64_t name_digest; /* of the file within it */
    changes changes;
    examination examination;
    salvage salvage;
    syncing syncing;
    int patience_ms; /* with another process's lock */
    int64_t waiting_since_ms;
    int64_t impatient_until_ms;
    sqlite3_stmt *statements[STATEMENT_COUNT];
};

/* One that has no database yet. NULL when out of memory. */
rk_connection *connection_new(const char *path);

rk_connection *connection_open(const rk_store *self, const char *path, rk_problem *problem);

bool connection_wind_up(rk_connection *connection, rk_problem *problem);

/* Whether a failure leaves a store of ours whose rows may be read all the same. */
bool connection_may_be_salvaged(const rk_connection *connection, const rk_problem *cause);

/* Accepts NULL. */
void connection_close(rk_connection *connection);

/* Opens the file again if it had to be closed. */
bool connection_ready(rk_connection *connection, rk_problem *problem);

/* Takes the store's one write lock. If it succeeds, connection_end() must follow. */
bool connection_begin(rk_connection *connection, rk_problem *problem);

/* Commits if the work was `done`, and otherwise rolls back. Returns whether it is on the disk. */
bool connection_end(rk_connection *connection, bool done, rk_problem *problem);

#endif
