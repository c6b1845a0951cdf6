#include "file.h"

#include "connection.h"
#include "faults.h"
#include "image.h"
#include "schema.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* From SQLite's file format. */
static const char header_start[] = "SQLite format 3";

/* These two return 0 or an errno. What they make is private to the user. */
static int make_folders_above(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int error = access(path, F_OK) == 0 || mkdir(path, S_IRWXU) == 0 ? 0 : errno;
        *slash = '/';
        if (error != 0 && error != EEXIST)
            return error;
    }
    return 0;
}

static int find_or_make(char *path, struct stat *status)
{
    if (stat(path, status) == 0)
        return 0;
    int error = errno == ENOENT ? make_folders_above(path) : errno;
    if (error != 0)
        return error;
    int file = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        close(file);
    else if (errno != EISDIR)
        return errno;
    return stat(path, status) == 0 ? 0 : errno;
}

/* Any query could make side files or replay a journal, so the header is read raw. That goes
 * through SQLite's descriptor, since closing one of our own would drop the process's locks. */
static bool check_header(rk_connection *connection, rk_problem *problem)
{
    const char *path = connection->path;
    sqlite3_file *file = NULL;
    uint8_t header[HEADER_SIZE];
    sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    int status = file->pMethods->xRead(file, header, sizeof header, 0);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ)
        return fault_of_system(path, EIO, problem);

    static const uint8_t wiped[HEADER_SIZE];
    if (status == SQLITE_OK && memcmp(header, wiped, sizeof wiped) == 0)
        return fault_of_damage(connection, sqlite3_errstr(SQLITE_CORRUPT), problem);
    if (memcmp(header, header_start, sizeof header_start) != 0 ||
        big_endian(header + APPLICATION_ID_OFFSET, 4) != SCHEMA_APPLICATION_ID)
        return fault_no_store(path, problem);
    return schema_accepts(path, (int64_t)big_endian(header + USER_VERSION_OFFSET, 4), problem);
}

/* Gives the log and its index the permissions that the store has now. SQLite does so only when it
 * makes them, and a reader of a read-only store leaves them behind. */
static void match_permissions(sqlite3 *database, mode_t mode)
{
    static const char *const suffixes[] = {"-wal", "-shm"};
    for (size_t i = 0; i < RK_COUNT(suffixes); i++) {
        rk_text path = {0};
        rk_text_printf(&path, "%s%s", sqlite3_db_filename(database, "main"), suffixes[i]);
        chmod(rk_text_get(&path), mode & ACCESSPERMS);
        rk_text_free(&path);
    }
}

/* `name` is the path as SQLite is given it. */
static bool open_named(rk_connection *connection, char *name, rk_problem *problem)
{
    const char *path = connection->path;
    sqlite3 **database = &connection->database;
    struct stat status;
    int error = find_or_make(name, &status);
    if (error != 0)
        return fault_of_system(path, error, problem);
    if (S_ISDIR(status.st_mode))
        return RK_FAIL(problem, "bad_store", "{1} is a folder, not a file of saved games.", path);
    if (!S_ISREG(status.st_mode))
        return fault_no_store(path, problem);

    int opened = sqlite3_open_v2(name, database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    if (opened == SQLITE_NOMEM)
        return rk_out_of_memory(problem);
    if (opened != SQLITE_OK)
        return fault_of_system(path, sqlite3_system_errno(*database), problem);
    if (status.st_size > 0 && !check_header(connection, problem))
        return false;
    if (!sqlite3_db_readonly(*database, "main"))
        match_permissions(*database, status.st_mode);
    return true;
}

bool file_open(rk_connection *connection, rk_problem *problem)
{
    const char *path = connection->path;

    /* To SQLite, ":memory:" and "file:..." would be no file names. */
    rk_text name = {0};
    rk_text_printf(&name, "%s%s", *path == '/' ? "" : "./", path);
    bool opened =
        name.failed ? rk_out_of_memory(problem) : open_named(connection, name.bytes, problem);
    rk_text_free(&name);
    return opened;
}

void file_leave_untouched(sqlite3 *database)
{
    /* Closing moves the log into the file and removes it, which is only right for the empty log
     * that our own reading made. */
    const char *name = database ? sqlite3_db_filename(database, "main") : NULL;
    struct stat log;
    if (name && stat(sqlite3_filename_wal(name), &log) == 0 && log.st_size > 0)
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}
