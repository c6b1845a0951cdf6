#include "exchange.h"

#include "access.h"
#include "http_limits.h"
#include "input.h"
#include "language.h"
#include "reply.h"
#include "router.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* What the log says of a client that left before its answer, as other servers do. */
enum { STATUS_CLIENT_LEFT = 499 };

const char *exchange_header(const exchange *self, const char *name)
{
    return MHD_lookup_connection_value(self->connection, MHD_HEADER_KIND, name);
}

static const rk_voice *voice_of_request(const exchange *self)
{
    rk_host *host = self->host;
    const rk_voice *voice = language_negotiate(host, query_text(self, "language", NULL));
    if (!voice)
        voice = language_negotiate(host, exchange_header(self, MHD_HTTP_HEADER_ACCEPT_LANGUAGE));
    return voice ? voice : host->voice(host, NULL);
}

static uint64_t declared_length(const exchange *self)
{
    const char *length = exchange_header(self, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return length ? strtoull(length, NULL, 10) : 0;
}

static bool body_fits(exchange *self, uint64_t length)
{
    int64_t most =
        length > MOST_JSON_BYTES && router_takes_pgn(self) ? MOST_PGN_BYTES : MOST_JSON_BYTES;
    return length <= (uint64_t)most ||
           RK_FAIL(&self->problem, "too_large", "The body is larger than the limit of {1} KiB.",
                   rk_number(most / 1024).text);
}

static bool fail_as_full(exchange *self)
{
    return RK_FAIL(&self->problem, "busy", "The server has too many clients. Try again shortly.");
}

static bool fail_as_stopping(exchange *self)
{
    return RK_FAIL(&self->problem, "busy", "The server is stopping.");
}

/* All that can be judged from the headers. */
static bool admit(exchange *self)
{
    return access_check_site(self) && (!self->client->surplus || fail_as_full(self)) &&
           router_find(self) && (self->route->flags & ROUTE_PUBLIC || access_check_caller(self)) &&
           body_fits(self, declared_length(self));
}

static exchange *begin(server *owner, struct MHD_Connection *connection, const char *method,
                       const char *path)
{
    client *sender = client_of(connection);
    exchange *self = sender ? malloc(sizeof *self) : NULL;
    if (!self)
        return NULL;
    *self = (exchange){.server = owner,
                       .host = owner->host,
                       .client = sender,
                       .connection = connection,
                       .began = rk_now_microseconds(),
                       .method = method,
                       .path = path};
    sender->exchange = self;
    owner->exchanges++;
    self->problem.voice = voice_of_request(self);
    self->refused = !admit(self);
    return self;
}

static void drop_body(exchange *self)
{
    self->server->bytes_arriving -= self->body.length;
    rk_text_free(&self->body);
    json_decref(self->json);
    self->json = NULL;
}

static bool keep_upload(exchange *self, const char *bytes, size_t length)
{
    if (!body_fits(self, self->body.length + length))
        return false;
    /* A token that a shared store has yet to look up may be a stranger's. */
    size_t most = self->token && !self->account ? MOST_BYTES_ARRIVING / 2 : MOST_BYTES_ARRIVING;
    if (self->body.length + length > CONNECTION_BYTES &&
        self->server->bytes_arriving + length > most)
        return fail_as_full(self);
    size_t before = self->body.length;
    rk_text_add_bytes(&self->body, bytes, length);
    self->server->bytes_arriving += self->body.length - before;
    return !self->body.failed || rk_out_of_memory(&self->problem);
}

static bool pay_for_request(exchange *self)
{
    return strcmp(self->route->method, "GET") == 0 ||
           account_spend(self->account, BYTES_OF_REQUEST + self->body.length, &self->problem);
}

void exchange_handle(exchange *self)
{
    if (self->refused || !access_identify(self) || !pay_for_request(self) ||
        !self->route->handle(self))
        reply_problem(self);
    drop_body(self);
}

static enum MHD_Result respond(exchange *self)
{
    if (!self->handled) {
        self->handled = true;
        self->client->deadline = 0;
        if ((self->refused || !desk_takes(self)) && !self->response)
            exchange_handle(self);
    }
    if (self->suspended)
        return MHD_YES;
    return self->response ? MHD_queue_response(self->connection, self->status, self->response)
                          : MHD_NO;
}

/* The daemon calls once for the headers, then for each part of the body, then for the answer, and
 * again after a wait. An answer to the first call closes the connection. */
enum MHD_Result exchange_advance(void *context, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **slot)
{
    (void)version;
    exchange *self = *slot;
    if (!self) {
        self = *slot = begin(context, connection, method, path);
        if (!self)
            return MHD_NO;
        self->client->unheard = self->refused && declared_length(self) > 0;
        return self->client->unheard || self->client->surplus ? respond(self) : MHD_YES;
    }
    if (*upload_size == 0)
        return respond(self);
    if (!self->refused && !keep_upload(self, upload, *upload_size)) {
        self->refused = true;
        drop_body(self);
    }
    *upload_size = 0;
    return MHD_YES;
}

static const char *without_token(const exchange *self, const char *text)
{
    const char *token = self->server->guards.token;
    for (const char *at = text; *at; at += strcspn(at, RK_TOKEN_ALPHABET)) {
        size_t length = strspn(at, RK_TOKEN_ALPHABET);
        if (length >= RK_TOKEN_SIZE - 1)
            return "-";
        at += length;
    }
    return *token && strstr(text, token) ? "-" : text;
}

/* The query is left out, and so is a path that someone has put a token in. */
static void log_exchange(const exchange *self)
{
    unsigned status = self->status ? self->status : STATUS_CLIENT_LEFT;
    int64_t microseconds = rk_now_microseconds() - self->began;
    metrics_count(&self->server->metrics, self->route, status, self->counted ? -1 : microseconds);
    log_add(&self->server->log, &(log_entry){.address = self->client->address,
                                             .method = without_token(self, self->method),
                                             .path = without_token(self, self->path),
                                             .status = status,
                                             .microseconds = microseconds});
}

void exchange_finish(void *context, struct MHD_Connection *connection, void **slot,
                     enum MHD_RequestTerminationCode why)
{
    (void)connection;
    (void)why;
    server *owner = context;
    exchange *self = *slot;
    if (!self)
        return;
    log_exchange(self);
    owner->exchanges--;
    self->client->exchange = NULL;
    clients_await_request(&owner->clients, self->client);
    *slot = NULL;
    if (!desk_keeps(self))
        exchange_dispose(self);
}

void exchange_dispose(exchange *self)
{
    exchange_release(self);
    drop_body(self);
    if (self->response)
        MHD_destroy_response(self->response);
    rk_text_free(&self->stream.text);
    self->server->waiting -= self->counted;
    if (self->account)
        LIST_REMOVE(self, account_link);
    free(self);
}

bool exchange_reserve(exchange *self)
{
    server *owner = self->server;
    if (owner->stopping)
        return fail_as_stopping(self);
    if (owner->waiting >= owner->clients.limit * WAITING_PERCENT / 100)
        return fail_as_full(self);
    if (!self->counted && !account_may_wait(self->account, &self->problem))
        return false;
    owner->waiting += !self->counted;
    self->counted = true;
    return true;
}

void exchange_suspend(exchange *self)
{
    if (!self->suspended)
        MHD_suspend_connection(self->connection);
    self->suspended = true;
}

void exchange_wait(exchange *self)
{
    exchange_suspend(self);
    if (!self->at_desk)
        clients_watch(&self->server->clients, self->client);
}

void exchange_wake(exchange *self)
{
    if (!self->suspended || self->at_desk)
        return;
    self->suspended = false;
    if (self->counted)
        clients_unwatch(&self->server->clients, self->client);
    MHD_resume_connection(self->connection);
    self->server->woken = true;
}

void exchange_set_alarm(exchange *self, int milliseconds, exchange_step *alarm)
{
    self->alarm = alarm;
    self->alarm_time = self->server->now + milliseconds;
}

void exchange_ring_alarm(exchange *self, int64_t now)
{
    exchange_step *alarm = self->alarm;
    if (!alarm || now < self->alarm_time)
        return;
    self->alarm = NULL;
    alarm(self);
}

void exchange_unwatch_table(table_watch *watch)
{
    open_game_unwatch(&watch->watcher);
    LIST_REMOVE(watch, link);
    free(watch);
}

void exchange_release(exchange *self)
{
    if (self->job)
        rk_jobs(self->host)->cancel(self->job);
    self->job = NULL;
    self->alarm = NULL;
    open_game_unwatch(&self->watcher);
    for (table_watch *each = LIST_FIRST(&self->tables), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        exchange_unwatch_table(each);
    }
    if (self->of_profile)
        LIST_REMOVE(self, profile_link);
    self->of_profile = false;
}

/* A stream is ended as usual: the daemon keeps the socket of one that fails until it times out. */
void exchange_abandon(exchange *self)
{
    if (self->stream.open) {
        reply_end_stream(self);
    } else if (self->suspended) {
        exchange_release(self);
        exchange_wake(self);
    }
}

void exchange_stop(exchange *self)
{
    if (self->stream.open) {
        reply_end_stream(self);
    } else if (self->suspended) {
        fail_as_stopping(self);
        reply_problem(self);
    }
}
