#include "syncing.h"

#include "connection.h"
#include "faults.h"

void syncing_defer(rk_connection *connection)
{
    connection->syncing.deferred = true;
}

/* With NORMAL, a power cut may cost the latest commits in the log, and damages nothing. */
bool syncing_prepare(rk_connection *connection, rk_problem *problem)
{
    syncing *self = &connection->syncing;
    if (self->relaxed == self->deferred || connection->opening)
        return true;
    const char *sql = self->deferred ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL";
    if (!connection_ready(connection, problem) || !statements_execute(connection, sql, problem))
        return false;
    self->relaxed = self->deferred;
    return true;
}

/* An empty commit would not sync the log. */
bool syncing_catch_up(rk_connection *connection, rk_problem *problem)
{
    connection->syncing.deferred = false;
    sqlite3_file *log = NULL;
    if (connection->syncing.relaxed)
        sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    int status = log && log->pMethods ? log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) : SQLITE_OK;
    return status == SQLITE_OK || fault_of_database(connection, status, problem);
}
