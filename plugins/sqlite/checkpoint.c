#include "checkpoint.h"

#include <stddef.h>

/* As SQLite's own. */
enum { MOST_LOG_PAGES = 1000 };

/* A connection cannot make a checkpoint within a transaction, so a second one holds the lock. */
void checkpoint_now(sqlite3 *database)
{
    sqlite3 *guard = NULL;
    const char *path = sqlite3_db_filename(database, "main");
    if (sqlite3_open_v2(path, &guard, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(guard, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK)
        sqlite3_wal_checkpoint(database, "main");
    sqlite3_close(guard);
}

static int after_commit(void *context, sqlite3 *database, const char *name, int log_pages)
{
    (void)context;
    (void)name;
    if (log_pages >= MOST_LOG_PAGES)
        checkpoint_now(database);
    return SQLITE_OK;
}

void checkpoint_when_due(sqlite3 *database)
{
    sqlite3_wal_hook(database, after_commit, NULL);
}
