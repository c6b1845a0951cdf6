#include "connection.h"

#include "holds.h"
#include "line.h"
#include "schema.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* So that a crowd of requests does not dial once each. */
enum { REDIAL_MILLISECONDS = 100 };

/* An answer that takes longer counts against the store's health. */
enum { SLOW_MILLISECONDS = 2000 };

/* libpq would take the rest of such a password for a host, and name it in its messages. */
static bool has_bare_sign(const char *url)
{
    const char *rest = strstr(url, "://");
    const char *last = rest ? strrchr(rest, '@') : NULL;
    return last && rest + 3 + strcspn(rest + 3, "@/") < last &&
           !memchr(rest, '?', (size_t)(last - rest));
}

static bool may_be_password(const PQconninfoOption *part)
{
    if (!part->val || !*part->val)
        return false;
    return strcmp(part->keyword, "port") == 0
               ? part->val[strspn(part->val, "0123456789,")] != '\0'
               : strcmp(part->keyword, "host") == 0 && strchr(part->val + 1, '@');
}

/* libpq's own message may quote the password. */
static bool check_url(const char *url, rk_problem *problem)
{
    PQconninfoOption *parts = url && *url ? PQconninfoParse(url, NULL) : NULL;
    bool sound = parts && !has_bare_sign(url);
    for (const PQconninfoOption *each = parts; sound && each->keyword; each++)
        sound = !may_be_password(each);
    PQconninfoFree(parts);
    return sound ||
           RK_FAIL(problem, "bad_config",
                   "persistence.url must be like postgresql://USER:PASSWORD@HOST/DATABASE. In a "
                   "password, write @ as %40, / as %2F and % as %25.");
}

bool connection_fail(const rk_connection *connection, rk_problem *problem)
{
    if (connection->newer)
        return RK_FAIL(problem, "bad_store",
                       "The database was written by a newer Rookery. It was left untouched.");
    if (!*connection->cause)
        return RK_FAIL(problem, "store_unavailable", "The database does not answer.");
    return RK_FAIL(problem, "store_unavailable",
                   "The database of persistence.url cannot be used: {1}", connection->cause);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context, (void)message;
}

/* What stands before the URL gives way to it. */
static void dial(rk_connection *self)
{
    const char *const names[] = {"fallback_application_name", "dbname", "client_encoding", NULL};
    const char *const values[] = {"rookery", self->url, "UTF8", NULL};
    self->line = PQconnectStartParams(names, values, true);
    self->dialled_at = rk_now_milliseconds();
    self->progress =
        PQstatus(self->line) == CONNECTION_BAD ? PGRES_POLLING_FAILED : PGRES_POLLING_WRITING;
    PQsetNoticeProcessor(self->line, ignore_notice, NULL);
}

static void go_on_dialling(rk_connection *self, int64_t deadline)
{
    while (self->progress == PGRES_POLLING_READING || self->progress == PGRES_POLLING_WRITING) {
        if (!line_wait(self, self->progress == PGRES_POLLING_READING ? POLLIN : POLLOUT, deadline))
            return;
        self->progress = PQconnectPoll(self->line);
        self->dialled_at = rk_now_milliseconds();
    }
}

static void take_up(rk_connection *self)
{
    PQsetnonblocking(self->line, true);
    self->state = LINE_UP;
    if (schema_prepare(self) && holds_take_again(self))
        news_line_changed(self);
    else if (self->line)
        line_drop(self, LINE_DOWN);
}

bool connection_ready(rk_connection *self, int milliseconds, rk_problem *problem)
{
    if (self->state == LINE_UP)
        return true;
    int64_t now = rk_now_milliseconds();
    bool silent = self->state == LINE_SILENT;
    if (silent ? milliseconds == 0 : now < self->dialled_at + REDIAL_MILLISECONDS)
        return connection_fail(self, problem);
    if (!self->line)
        dial(self);
    self->asked_at = now;
    go_on_dialling(self, now + (silent ? milliseconds : PATIENCE_MILLISECONDS));
    self->asked_at = 0;
    if (self->progress == PGRES_POLLING_OK)
        take_up(self);
    else if (self->progress == PGRES_POLLING_FAILED)
        line_lose(self);
    else if (rk_now_milliseconds() >= self->dialled_at + PATIENCE_MILLISECONDS)
        line_give_up(self);
    return self->state == LINE_UP || connection_fail(self, problem);
}

bool connection_is_well(rk_connection *self, rk_problem *problem)
{
    if (self->state != LINE_UP || self->unwritable)
        return connection_fail(self, problem);
    return !self->asked_at || rk_now_milliseconds() < self->asked_at + SLOW_MILLISECONDS ||
           RK_FAIL(problem, "store_unavailable", "The database does not answer.");
}

/* A database that cannot be reached is tried again by each later use. */
rk_connection *connection_open(const rk_store *store, const char *url, rk_problem *problem)
{
    (void)store;
    if (!check_url(url, problem))
        return NULL;
    rk_connection *self = calloc(1, sizeof *self);
    if (self)
        self->news = (news){.edition = 1, .descriptor = -1, .timer = -1};
    if (!self || !(self->url = strdup(url)) ||
        getrandom(&self->holder, sizeof self->holder, 0) != sizeof self->holder) {
        connection_close(self);
        rk_out_of_memory(problem);
        return NULL;
    }
    self->holder = (self->holder & INT32_MAX) | 1;
    if (connection_ready(self, 0, problem) || !self->newer)
        return self;
    connection_close(self);
    return NULL;
}

void connection_close(rk_connection *self)
{
    if (!self)
        return;
    PQfinish(self->line);
    news_close(&self->news);
    memo_free(&self->memo);
    rk_text_free(&self->held);
    free(self->url);
    free(self);
}
