#include "examination.h"

#include "connection.h"
#include "faults.h"
#include "profiles.h"

#include <rookery/support/words.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* 2 MiB. Waiting for more would slow every launch. */
enum { MOST_PAGES_AT_ONCE = 512 };

enum { SECONDS_BETWEEN = 24 * 60 * 60, READER_PATIENCE_MS = 250 };

/* A value of no profile: when a large store was last found sound. */
static const char examined_name[] = "store/examined";

static int read_verdict(void *sound, int count, char **values, char **names)
{
    (void)count;
    (void)names;
    *(bool *)sound = values[0] && strcmp(values[0], "ok") == 0;
    return 0;
}

/* A value out of range spoils only its own game. */
static int check_pages(sqlite3 *database)
{
    bool sound = true;
    int status =
        sqlite3_exec(database, "PRAGMA ignore_check_constraints = ON; PRAGMA quick_check(1)",
                     read_verdict, &sound, NULL);
    sqlite3_exec(database, "PRAGMA ignore_check_constraints = OFF", NULL, NULL, NULL);
    return status == SQLITE_OK && !sound ? SQLITE_CORRUPT : status;
}

static void *examine(void *context)
{
    examination *self = context;
    self->verdict = check_pages(self->reader);
    self->ended = true;
    return NULL;
}

/* Signals are the main thread's. */
static bool start(examination *self, const char *path)
{
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    self->ended = false;
    bool started = sqlite3_open_v2(path, &self->reader, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
                   sqlite3_busy_timeout(self->reader, READER_PATIENCE_MS) == SQLITE_OK &&
                   pthread_create(&self->thread, NULL, examine, self) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (!started) {
        sqlite3_close(self->reader);
        self->reader = NULL;
    }
    return started;
}

static void join(examination *self)
{
    pthread_join(self->thread, NULL);
    sqlite3_close(self->reader);
    self->reader = NULL;
}

void examination_stop(examination *self)
{
    if (!self->reader)
        return;
    /* An interruption is lost on a statement that has not begun. */
    for (; !self->ended; sqlite3_sleep(1))
        sqlite3_interrupt(self->reader);
    join(self);
    self->next = 0;
}

/* One that could not be carried out is due again. */
static bool accept_verdict(rk_connection *connection, rk_problem *problem)
{
    examination *self = &connection->examination;
    self->next = self->verdict == SQLITE_OK ? time(NULL) + SECONDS_BETWEEN : 0;
    return (self->verdict != SQLITE_CORRUPT && self->verdict != SQLITE_NOTADB) ||
           fault_of_damage(connection, sqlite3_errstr(SQLITE_CORRUPT), problem);
}

bool examination_allows_writing(rk_connection *connection, rk_problem *problem)
{
    examination *self = &connection->examination;
    if (self->reader) {
        if (!self->ended)
            return true;
        join(self);
        return accept_verdict(connection, problem);
    }
    if (connection->in_memory || time(NULL) < self->next)
        return true;
    int64_t pages;
    if (!statement_number(connection, COUNT_PAGES, NO_ARGUMENTS, &pages, problem))
        return false;

    /* A migration rewrites the whole store, so it waits for the verdict. */
    self->in_background = pages > MOST_PAGES_AT_ONCE && !connection->opening &&
                          start(self, sqlite3_db_filename(connection->database, "main"));
    if (self->in_background)
        return true;
    self->verdict = check_pages(connection->database);
    return accept_verdict(connection, problem);
}

static void read_time(void *seconds, const char *value)
{
    *(int64_t *)seconds = strtoll(value, NULL, 10);
}

bool examination_conclude(rk_connection *connection, rk_problem *problem)
{
    examination *self = &connection->examination;
    if (!self->in_background || connection->damage[0])
        return true;
    int64_t now = time(NULL), last = 0;
    profiles_get_value(connection, "", examined_name, read_time, &last, NULL);
    if (connection->damage[0])
        return fault_of_damage(connection, connection->damage, problem);
    bool overdue = last > now || last < now - SECONDS_BETWEEN;
    if (self->reader && (overdue || self->ended)) {
        join(self);
        if (!accept_verdict(connection, problem))
            return false;
    }
    if (overdue && self->verdict == SQLITE_OK)
        profiles_set_value(connection, "", examined_name, rk_number(now).text, NULL);
    return true;
}
