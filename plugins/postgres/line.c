#include "line.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>

#include <poll.h>
#include <stdlib.h>
#include <string.h>

static short wait_alone(void *context, int descriptor, short events, int milliseconds)
{
    (void)context;
    struct pollfd wanted = {descriptor, events, 0};
    poll(&wanted, 1, milliseconds);
    return wanted.revents;
}

/* It looks once more at the deadline, since this process may be the one that was held up. */
bool line_wait(rk_connection *self, short events, int64_t deadline)
{
    rk_waiter *wait = self->waiter ? self->waiter : wait_alone;
    for (int64_t left = 1; left > 0;) {
        left = deadline - rk_now_milliseconds();
        if (wait(self->waiter_context, PQsocket(self->line), events, left > 0 ? (int)left : 0))
            return true;
    }
    return false;
}

void line_note_cause(rk_connection *self, const char *message)
{
    rk_copy(self->cause, sizeof self->cause, message ? message : "");
    self->cause[strcspn(self->cause, "\n")] = '\0';
}

void line_drop(rk_connection *self, line_state state)
{
    bool was_up = self->state == LINE_UP;
    PQfinish(self->line);
    self->line = NULL;
    self->state = state;
    self->prepared_count = 0;
    self->sync_missed |= self->unsynced;
    if (was_up)
        news_line_changed(self);
}

/* One that had been up is dialled again at once. */
void line_lose(rk_connection *self)
{
    line_note_cause(self, PQerrorMessage(self->line));
    if (self->state == LINE_UP)
        self->dialled_at = 0;
    line_drop(self, LINE_DOWN);
}

void line_give_up(rk_connection *self)
{
    line_note_cause(self, NULL);
    line_drop(self, LINE_SILENT);
}

static void exchange_bytes(rk_connection *self, int unsent)
{
    self->asked_at = rk_now_milliseconds();
    int patience = self->slow ? SLOW_PATIENCE_MILLISECONDS : PATIENCE_MILLISECONDS;
    bool woken = line_wait(self, unsent ? POLLIN | POLLOUT : POLLIN, self->asked_at + patience);
    self->asked_at = 0;
    if (!woken)
        line_give_up(self);
    else if (!PQconsumeInput(self->line))
        line_lose(self);
}

PGresult *line_next_result(rk_connection *self)
{
    while (self->line) {
        int unsent = PQflush(self->line);
        if (unsent < 0 || PQstatus(self->line) == CONNECTION_BAD)
            line_lose(self);
        else if (PQisBusy(self->line))
            exchange_bytes(self, unsent);
        else
            return PQgetResult(self->line);
    }
    return NULL;
}

bool line_run_script(rk_connection *self, const char *sql, int64_t *answer)
{
    if (!PQsendQuery(self->line, sql))
        line_lose(self);
    bool done = true;
    *answer = 0;
    for (PGresult *result; (result = line_next_result(self)); PQclear(result)) {
        if (PQresultStatus(result) == PGRES_FATAL_ERROR) {
            line_note_cause(self, PQresultErrorMessage(result));
            done = false;
        } else if (PQntuples(result) > 0) {
            *answer = strtoll(PQgetvalue(result, PQntuples(result) - 1, 0), NULL, 10);
        }
    }
    return done && self->line;
}
