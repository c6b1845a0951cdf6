#include "changes.h"

#include "connection.h"
#include "holds.h"
#include "image.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { INDEX_PAGE_BYTES = 32768 };

/* The index is shared memory, so this takes no system call, while any query takes and drops a
 * lock. A header that is torn by a commit only differs from the next one. */
static bool read_log_header(const rk_connection *connection, log_header *header)
{
    sqlite3_file *file = NULL;
    volatile void *page = NULL;
    if (connection->database)
        sqlite3_file_control(connection->database, NULL, SQLITE_FCNTL_FILE_POINTER, &file);
    if (!file || !file->pMethods || file->pMethods->iVersion < 2 || !file->pMethods->xShmMap ||
        file->pMethods->xShmMap(file, 0, INDEX_PAGE_BYTES, 0, &page) != SQLITE_OK || !page)
        return false;
    for (size_t i = 0; i < RK_COUNT(header->words); i++)
        header->words[i] = ((const volatile uint32_t *)page)[i];
    return true;
}

/* For a store that SQLite cannot be asked about. */
static uint64_t edition_of_files(changes *self, const char *path)
{
    uint64_t stamp = image_stamp(path);
    self->edition += self->known || stamp != self->stamp;
    self->known = false;
    self->stamp = stamp;
    return self->edition;
}

uint64_t changes_edition(rk_connection *connection)
{
    changes *self = &connection->changes;
    if (connection->in_memory)
        return self->edition;
    if (connection->salvage.copy)
        return edition_of_files(self, connection->path);
    log_header header = {{0}};
    if (self->known && read_log_header(connection, &header) &&
        memcmp(&header, &self->header, sizeof header) == 0)
        return self->edition;

    /* Somebody has written, and SQLite knows whether it was this connection. */
    int64_t version;
    bool read = statement_number(connection, READ_DATA_VERSION, NO_ARGUMENTS, &version, NULL);
    if (!read || !self->known || version != self->data_version)
        self->edition++;
    self->known = read;
    self->data_version = version;
    self->header = header;
    return self->edition;
}

/* Writes to the log come before their commit can be read, so what is watched is the touch that
 * follows it. Closing covers a writer that died in between, and other programs. */
int changes_watch(rk_connection *connection)
{
    changes *self = &connection->changes;
    if (self->descriptor >= 0 || connection->in_memory)
        return self->descriptor;
    int made = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (made < 0)
        return -1;
    self->of_file = inotify_add_watch(made, connection->path, IN_ATTRIB | IN_CLOSE_WRITE);
    if (self->of_file < 0) {
        close(made);
        return -1;
    }
    char folder[sizeof "/proc/self/fd/" + 16];
    snprintf(folder, sizeof folder, "/proc/self/fd/%d", holds_folder(connection));
    inotify_add_watch(made, folder, IN_ATTRIB);
    return self->descriptor = made;
}

/* Holds change when the folder itself is touched, and when a process closes the store. */
bool changes_hear(rk_connection *connection)
{
    _Alignas(struct inotify_event) char events[4096];
    ssize_t length = read(connection->changes.descriptor, events, sizeof events);
    bool holds = false;
    for (const char *at = events; at < events + (length > 0 ? length : 0);) {
        const struct inotify_event *event = (const void *)at;
        holds |=
            event->wd == connection->changes.of_file ? event->mask != IN_ATTRIB : event->len == 0;
        at += sizeof *event + event->len;
    }
    return holds;
}

void changes_announce(const rk_connection *connection)
{
    if (!connection->in_memory)
        utimensat(AT_FDCWD, connection->path, NULL, 0);
}
