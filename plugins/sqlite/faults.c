#include "faults.h"

#include "connection.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <string.h>

static const char unavailable[] = "store_unavailable";

static bool fault_read_only(const char *path, rk_problem *problem)
{
    return RK_FAIL(problem, unavailable,
                   "Games cannot be saved in {1}, because it or its folder is read-only.", path);
}

static bool fault_other(const char *path, const char *cause, rk_problem *problem)
{
    return RK_FAIL(problem, unavailable, "The saved games in {1} cannot be used: {2}.", path,
                   cause);
}

bool fault_no_store(const char *path, rk_problem *problem)
{
    return RK_FAIL(problem, "bad_store",
                   "{1} is not a file of Rookery's saved games. It was left untouched.", path);
}

bool fault_of_system(const char *path, int error, rk_problem *problem)
{
    switch (error) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return RK_FAIL(problem, unavailable,
                       "Games cannot be saved in {1}, because there is no room left on the disk.",
                       path);
    case EROFS:
        return fault_read_only(path, problem);
    case EACCES:
    case EPERM:
        return RK_FAIL(problem, unavailable,
                       "Games cannot be saved in {1}, because you have no permission to use it or "
                       "its folder.",
                       path);
    case ENOTDIR:
        return RK_FAIL(problem, "bad_store",
                       "Games cannot be saved in {1}, because a part of that path is not a folder.",
                       path);
    case EIO:
        return RK_FAIL(problem, unavailable, "The disk failed while reading or writing {1}.", path);
    default:
        return fault_other(path, strerror(error), problem);
    }
}

/* After a failed commit, only the log's own file still knows the errno. */
static int system_error(sqlite3 *database)
{
    int error = sqlite3_system_errno(database);
    sqlite3_file *log = NULL;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (error == 0 && log && log->pMethods)
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &error);
    return error != 0 ? error : EIO;
}

bool fault_moved(const char *path, rk_problem *problem)
{
    return RK_FAIL(problem, unavailable,
                   "{1} has been moved, replaced or deleted. Start Rookery again to save games.",
                   path);
}

static bool fault_damaged(const char *path, const char *damage, rk_problem *problem)
{
    return RK_FAIL(problem, "bad_store",
                   "The saved games in {1} are damaged ({2}). The file was left untouched.", path,
                   damage);
}

bool fault_of_damage(rk_connection *connection, const char *damage, rk_problem *problem)
{
    if (!connection->damage[0])
        rk_copy(connection->damage, sizeof connection->damage, damage);
    return fault_damaged(connection->path, connection->damage, problem);
}

bool fault_of_database(rk_connection *connection, int status, rk_problem *problem)
{
    const char *path = connection->path;
    switch (status) {
    case SQLITE_NOMEM:
        return rk_out_of_memory(problem);
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
        return RK_FAIL(problem, unavailable,
                       "The saved games in {1} are locked by another program.", path);
    case SQLITE_READONLY:
        return fault_read_only(path, problem);
    case SQLITE_FULL:
        return fault_of_system(path, ENOSPC, problem);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return fault_of_system(path, system_error(connection->database), problem);
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
        return fault_of_damage(connection, sqlite3_errstr(status), problem);
    case SQLITE_ERROR: /* a table or a column is missing */
        return fault_damaged(path, sqlite3_errmsg(connection->database), problem);
    default:
        return fault_other(path, sqlite3_errmsg(connection->database), problem);
    }
}
