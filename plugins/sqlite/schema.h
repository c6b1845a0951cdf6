/* The tables, and the way from each version of them to the next. */
#ifndef SQLITE_STORE_SCHEMA_H
#define SQLITE_STORE_SCHEMA_H

#include <rookery/store.h>

/* "Rook" in ASCII: the mark of a store, in the header of its file. */
enum { SCHEMA_APPLICATION_ID = 0x526f6f6b };

enum { SCHEMA_LATEST_VERSION = 2 };

/* Refuses a version that is newer than this code. */
bool schema_accepts(const char *path, int64_t version, rk_problem *problem);

/* The store's version, if it is accepted; 0 for an empty file. */
bool schema_version(rk_connection *connection, int64_t *version, rk_problem *problem);

/* Changes the tables from one version to a later one, in the caller's transaction. */
bool schema_migrate(rk_connection *connection, int64_t from, int64_t to, rk_problem *problem);

/* Brings an empty or older store up to date, wholly or not at all. */
bool schema_update(rk_connection *connection, rk_problem *problem);

#endif
