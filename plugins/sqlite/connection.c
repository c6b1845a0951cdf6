#include "connection.h"

#include "checkpoint.h"
#include "faults.h"
#include "file.h"
#include "matching.h"
#include "schema.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Waiting freezes the front end, so it is brief. A launch can afford to wait for another process
 * that is still making the store, and so can the last saves before the end. */
enum { LONG_PATIENCE_MS = 3000, PLAYING_PATIENCE_MS = 250 };

/* After a wait in vain, so that a server with many games to save does not wait for each. */
enum { IMPATIENCE_MS = 1000 };

/* SQLite's own timeout sleeps ever longer, and so keeps missing the gaps of a busy writer. */
static int wait_for_lock(void *context, int earlier_tries)
{
    rk_connection *connection = context;
    int64_t now = rk_now_milliseconds();
    if (now < connection->impatient_until_ms)
        return false;
    if (earlier_tries == 0)
        connection->waiting_since_ms = now;
    if (now - connection->waiting_since_ms >= connection->patience_ms) {
        connection->impatient_until_ms = now + IMPATIENCE_MS;
        connection->patience_ms = PLAYING_PATIENCE_MS;
        return false;
    }
    sqlite3_sleep(1);
    return true;
}

/* Changing the journal upgrades a read lock, for which SQLite does not wait by itself. */
static bool use_write_ahead_log(rk_connection *connection, rk_problem *problem)
{
    int status;
    int tries = 0;
    sqlite3_busy_handler(connection->database, NULL, NULL);
    do
        status = sqlite3_exec(connection->database, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    while (status == SQLITE_BUSY && wait_for_lock(connection, tries++));
    sqlite3_busy_handler(connection->database, wait_for_lock, connection);
    return status == SQLITE_OK || fault_of_database(connection, status, problem);
}

static bool prepare_store(rk_connection *connection, rk_problem *problem)
{
    bool in_memory = connection->in_memory;
    if (in_memory && sqlite3_open(":memory:", &connection->database) != SQLITE_OK)
        return rk_out_of_memory(problem);
    if (!in_memory && !file_open(connection, problem))
        return false;
    if (matching_define(connection->database) != SQLITE_OK)
        return rk_out_of_memory(problem);
    sqlite3_busy_handler(connection->database, wait_for_lock, connection);
    checkpoint_when_due(connection->database);

    /* The schema comes before the log, so that the mark of a store is in the file itself. */
    return statements_execute(connection, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
                              problem) &&
           schema_update(connection, problem) && use_write_ahead_log(connection, problem);
}

static void disconnect(rk_connection *connection)
{
    examination_stop(&connection->examination);
    if (connection->damage[0])
        file_leave_untouched(connection->database);
    for (size_t i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3_finalize(connection->statements[i]);
        connection->statements[i] = NULL;
    }
    sqlite3_close(connection->database);
    connection->database = NULL;
    connection->changes.known = false;
    connection->syncing.relaxed = false;
}

bool connection_ready(rk_connection *connection, rk_problem *problem)
{
    if (connection->database)
        return true;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    connection->opening = true;
    bool prepared = prepare_store(connection, &cause);
    connection->opening = false;
    if (prepared)
        return true;

    /* Of a sound store the log goes as usual: a migration may have filled the disk with it. */
    if (!rk_problem_is(&cause, "store_unavailable"))
        file_leave_untouched(connection->database);
    disconnect(connection);
    if (problem)
        *problem = cause;
    return false;
}

rk_connection *connection_new(const char *path)
{
    rk_connection *connection = calloc(1, sizeof *connection);
    if (!connection || !(connection->path = strdup(path ? path : ":memory:"))) {
        free(connection);
        return NULL;
    }
    connection->patience_ms = LONG_PATIENCE_MS;
    connection->in_memory = !path;
    connection->folder = -1;
    connection->changes = (changes){.edition = 1, .descriptor = -1};
    return connection;
}

bool connection_may_be_salvaged(const rk_connection *connection, const rk_problem *cause)
{
    return connection->damage[0] || rk_problem_is(cause, "store_unavailable");
}

rk_connection *connection_open(const rk_store *self, const char *path, rk_problem *problem)
{
    (void)self;
    rk_connection *connection = connection_new(path);
    if (!connection) {
        rk_out_of_memory(problem);
        return NULL;
    }

    /* A store that is unavailable is opened by a later use, which does not wait so long again. */
    rk_problem cause = {.voice = rk_voice_of(problem)};
    if (!connection_ready(connection, &cause) && !connection_may_be_salvaged(connection, &cause)) {
        if (problem)
            *problem = cause;
        connection_close(connection);
        return NULL;
    }
    connection->patience_ms = PLAYING_PATIENCE_MS;
    return connection;
}

bool connection_wind_up(rk_connection *connection, rk_problem *problem)
{
    bool sound = examination_conclude(connection, problem);
    connection->patience_ms = LONG_PATIENCE_MS;
    connection->impatient_until_ms = 0;
    return sound;
}

void connection_close(rk_connection *connection)
{
    if (!connection)
        return;
    disconnect(connection);
    sqlite3_close(connection->puzzles);
    salvage_forget(&connection->salvage);
    if (connection->changes.descriptor >= 0)
        close(connection->changes.descriptor);
    if (connection->folder >= 0)
        close(connection->folder);
    free(connection->path);
    free(connection);
}

/* SQLite opens for reading what it may not write, and never asks again. */
static void reopen_if_writable_again(rk_connection *connection)
{
    if (!connection->database || connection->opening || !connection->found_read_only ||
        access(connection->path, W_OK) != 0)
        return;
    connection->found_read_only = false;
    disconnect(connection);
}

static bool may_be_written(rk_connection *connection, rk_problem *problem)
{
    if (connection->damage[0])
        return fault_of_damage(connection, connection->damage, problem);

    /* SQLite would write on to a file that nobody will open again. */
    int moved = 0;
    if (connection->database)
        sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved)
        return fault_moved(connection->path, problem);
    return examination_allows_writing(connection, problem);
}

bool connection_begin(rk_connection *connection, rk_problem *problem)
{
    reopen_if_writable_again(connection);
    if (!may_be_written(connection, problem) || !syncing_prepare(connection, problem) ||
        !statement_run(connection, BEGIN_WRITING, NO_ARGUMENTS, problem))
        return false;
    connection->impatient_until_ms = 0;
    salvage_forget(&connection->salvage);

    /* A newer Rookery may have migrated the store since it was opened. */
    int64_t version;
    return schema_version(connection, &version, problem) ||
           connection_end(connection, false, problem);
}

bool connection_end(rk_connection *connection, bool done, rk_problem *problem)
{
    if (done && statement_run(connection, COMMIT, NO_ARGUMENTS, problem)) {
        changes_announce(connection);
        return true;
    }
    if (!sqlite3_get_autocommit(connection->database))
        statement_run(connection, ROLL_BACK, NO_ARGUMENTS, NULL);
    return false;
}
