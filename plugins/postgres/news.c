#include "news.h"

#include "line.h"
#include "query.h"
#include "schema.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* A beat goes on dialling a silent database only briefly, since a board has no waiter. */
enum { BEAT_MILLISECONDS = 1000, DIAL_MILLISECONDS = 50 };

static void forget_all(rk_connection *connection)
{
    memo_free(&connection->memo);
    connection->news.blanks++;
}

notice notice_of(rk_connection *connection, const char *letter, topic one, topic another)
{
    notice made;
    snprintf(made.text, sizeof made.text, "%s %u %u", letter, one, another);
    memo_forget(&connection->memo, one);
    memo_forget(&connection->memo, another);
    return made;
}

const char *notice_of_all(rk_connection *connection)
{
    forget_all(connection);
    return NEWS_OF_ALL;
}

/* Setting the timer also clears its readiness. */
static void wake_in(const news *self, int64_t milliseconds)
{
    struct itimerspec setting = {
        .it_value = {milliseconds / 1000, milliseconds % 1000 * 1000000 + 1}};
    if (self->timer >= 0)
        timerfd_settime(self->timer, 0, &setting, NULL);
}

static void take_in(rk_connection *connection, char *text)
{
    news *self = &connection->news;
    char letter = *text++;
    self->company += letter == *NEWS_OF_ARRIVAL;
    self->edition += letter == *NEWS_OF_DATA || letter == *NEWS_OF_ALL;
    self->holds_changed |= letter == *NEWS_OF_HOLDS || letter == *NEWS_OF_ALL;
    if (letter == *NEWS_OF_ALL)
        forget_all(connection);
    for (char *end; letter && *text == ' '; text = end == text ? text + 1 : end)
        memo_forget(&connection->memo, (topic)strtoul(text, &end, 10));
}

void news_collect(rk_connection *connection)
{
    bool heard = false;
    for (PGnotify *each; connection->line && (each = PQnotifies(connection->line)); PQfreemem(each))
        if (each->be_pid != PQbackendPID(connection->line)) {
            take_in(connection, each->extra);
            heard = true;
        }
    if (heard)
        wake_in(&connection->news, 0);
}

static bool add_source(const news *self, int descriptor)
{
    return epoll_ctl(self->descriptor, EPOLL_CTL_ADD, descriptor,
                     &(struct epoll_event){.events = EPOLLIN}) == 0;
}

void news_line_changed(rk_connection *connection)
{
    news *self = &connection->news;
    take_in(connection, (char[]){NEWS_OF_ALL});
    if (connection->state == LINE_UP && self->descriptor >= 0)
        add_source(self, PQsocket(connection->line));
    wake_in(self, 0);
}

void news_close(news *self)
{
    if (self->descriptor >= 0)
        close(self->descriptor);
    if (self->timer >= 0)
        close(self->timer);
    self->descriptor = self->timer = -1;
    rk_text_free(&self->orphans);
}

static void listen_briefly(rk_connection *connection)
{
    if (connection->state != LINE_UP)
        return;
    if (!PQconsumeInput(connection->line))
        line_lose(connection);
    news_collect(connection);
}

/* A server hears by its descriptor, and may ask this in the middle of a wait. */
uint64_t news_edition(rk_connection *connection)
{
    if (!connection->waiter)
        listen_briefly(connection);
    return connection->news.edition;
}

int news_watch(rk_connection *connection)
{
    news *self = &connection->news;
    if (self->descriptor >= 0)
        return self->descriptor;
    self->descriptor = epoll_create1(EPOLL_CLOEXEC);
    self->timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    if (!add_source(self, self->timer))
        news_close(self);
    else if (connection->state == LINE_UP)
        add_source(self, PQsocket(connection->line));
    wake_in(self, 0);
    return self->descriptor;
}

static void note_orphan(void *orphans, const char *const *cells)
{
    rk_text_add_bytes(orphans, cells[0], strlen(cells[0]) + 1);
}

static void bury(rk_connection *connection)
{
    query burial = {"DELETE FROM holds WHERE holder NOT IN (SELECT holder FROM holders)"
                    " RETURNING name, pg_notify(" CHANNEL ", '" NEWS_OF_ALL "')",
                    .read = note_orphan, .context = &connection->news.orphans};
    if (queries_run(connection, &burial, 1, NULL) && burial.rows > 0)
        news_line_changed(connection);
}

/* It runs before the notifications that come with it are taken in, so no arrival is missed. */
static void read_beat(void *context, const char *const *cells)
{
    rk_connection *connection = context;
    int64_t company = cell_number(cells[0]);
    connection->news.holds_changed |= company < connection->news.company;
    connection->news.company = company;
    connection->clock_offset = cell_number(cells[1]) - rk_now_milliseconds();
}

static void beat(rk_connection *connection)
{
    static const char sql[] =
        "SELECT count(*), " NOW_MILLISECONDS " FROM holders WHERE holder <> $1";
    bool alive = connection_ready(connection, DIAL_MILLISECONDS, NULL) &&
                 query_read(connection, QUERY(sql, rk_number(connection->holder).text), read_beat,
                            connection, NULL);
    if (alive && connection->waiter)
        bury(connection);
    if (alive && connection->unwritable)
        connection->unwritable = !query_write(
            connection, (query){"UPDATE format SET version = version", .rows = 0}, NULL, NULL);
    connection->news.last_beat = rk_now_milliseconds();
}

bool news_hear(rk_connection *connection)
{
    news *self = &connection->news;
    listen_briefly(connection);
    if (rk_now_milliseconds() >= self->last_beat + BEAT_MILLISECONDS)
        beat(connection);
    int64_t rest = self->last_beat + BEAT_MILLISECONDS - rk_now_milliseconds();
    wake_in(self, rest > 0 ? rest : 0);
    bool holds_changed = self->holds_changed;
    self->holds_changed = false;
    return holds_changed;
}

bool news_is_current(rk_connection *connection)
{
    return connection->state == LINE_UP && connection->news.company == 0;
}

/* What was committed before a question is asked, is told before its answer. */
void news_catch_up(rk_connection *connection)
{
    if (!news_is_current(connection))
        query_write(connection, (query){"SELECT", .rows = 0}, NULL, NULL);
}

bool news_next_orphan(rk_connection *connection, char name[RK_HOLD_NAME_SIZE])
{
    rk_text *orphans = &connection->news.orphans;
    if (orphans->length == 0)
        return false;
    const char *before = memrchr(orphans->bytes, '\0', orphans->length - 1);
    size_t start = before ? (size_t)(before + 1 - orphans->bytes) : 0;
    rk_copy(name, RK_HOLD_NAME_SIZE, orphans->bytes + start);
    rk_text_cut(orphans, start);
    return true;
}

int64_t news_now(rk_connection *connection)
{
    return rk_now_milliseconds() + connection->clock_offset;
}
