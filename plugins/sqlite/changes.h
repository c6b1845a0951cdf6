/* Noticing what other connections write. */
#ifndef SQLITE_STORE_CHANGES_H
#define SQLITE_STORE_CHANGES_H

#include <rookery/store.h>

/* The header of the log's index, which every commit rewrites. From SQLite's file format. */
typedef struct log_header {
    uint32_t words[12];
} log_header;

typedef struct changes {
    uint64_t edition;
    bool known; /* whether the next two say what that edition is */
    int64_t data_version;
    log_header header;
    uint64_t stamp; /* of the files, while a salvaged copy answers */
    int descriptor; /* -1 until it is asked for */
    int of_file;    /* the watch on the store itself, beside that on its folder */
} changes;

uint64_t changes_edition(rk_connection *connection);
int changes_watch(rk_connection *connection);
bool changes_hear(rk_connection *connection);

/* Wakes the watchers, after a commit. */
void changes_announce(const rk_connection *connection);

#endif
