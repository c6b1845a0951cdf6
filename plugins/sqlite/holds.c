#include "holds.h"

#include "connection.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Processes that name the store by different paths must meet at one folder. */
int holds_folder(rk_connection *connection)
{
    char *path =
        connection->folder < 0 && !connection->in_memory ? realpath(connection->path, NULL) : NULL;
    if (path) {
        char *name = strrchr(path, '/') + 1;
        connection->name_digest = rk_digest(name, strlen(name));
        *name = '\0';
        connection->folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    free(path);
    return connection->folder;
}

static struct flock lock_for(const rk_connection *connection, const char *name, short type)
{
    uint64_t place = rk_mix(connection->name_digest, rk_digest(name, strlen(name))) >> 2;
    return (struct flock){.l_type = type, .l_start = (off_t)place, .l_len = 1};
}

/* Touching the folder wakes those who watch. */
void holds_set(rk_connection *connection, const char *name, bool held)
{
    int folder = holds_folder(connection);
    struct flock lock = lock_for(connection, name, held ? F_RDLCK : F_UNLCK);
    if (folder >= 0 && fcntl(folder, F_OFD_SETLK, &lock) == 0)
        futimens(folder, NULL);
}

bool holds_elsewhere(rk_connection *connection, const char *name)
{
    int folder = holds_folder(connection);
    struct flock lock = lock_for(connection, name, F_WRLCK);
    return folder >= 0 && fcntl(folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* All who share the file share the machine, and no hold outlasts its clock. */
int64_t holds_now(rk_connection *connection)
{
    (void)connection;
    return rk_now_milliseconds();
}
