/* Looking for damage, which SQLite notices only in a page that it reads. A small store is read
 * whole before a process first writes to it, and a large one by a thread from then on. */
#ifndef SQLITE_STORE_EXAMINATION_H
#define SQLITE_STORE_EXAMINATION_H

#include <rookery/store.h>

#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>

typedef struct examination {
    int64_t next; /* when another is due, in seconds since 1970 */
    bool in_background;
    sqlite3 *reader; /* the thread's; NULL while there is none */
    pthread_t thread;
    atomic_bool ended;
    int verdict; /* a status of SQLite's, once it has ended */
} examination;

/* Before each write. Is false if it has found damage. */
bool examination_allows_writing(rk_connection *connection, rk_problem *problem);

/* Waits for the verdict if the store has had none for a day, so that one which only ever sees
 * short runs is examined too. Is false if that finds damage. */
bool examination_conclude(rk_connection *connection, rk_problem *problem);

void examination_stop(examination *self);

#endif
