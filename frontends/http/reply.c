#include "reply.h"

#include "http_limits.h"
#include "router.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define PAGE_POLICY                                                             \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* A picture may be a plugin's. Opened by itself it is a document, which must run and fetch nothing.
 */
#define PICTURE_POLICY                                                                        \
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors " \
    "'none'"

enum { STREAM_BLOCK_BYTES = 1024 };

void reply_header(exchange *self, const char *name, const char *value)
{
    if (self->response)
        MHD_add_response_header(self->response, name, value);
}

static void set_reply(exchange *self, unsigned status, const char *type, const char *caching,
                      struct MHD_Response *response)
{
    exchange_release(self);
    self->status = status;
    self->response = response;
    if (type) {
        reply_header(self, MHD_HTTP_HEADER_CONTENT_TYPE, type);
        reply_header(self, "X-Content-Type-Options", "nosniff");
    }
    reply_header(self, MHD_HTTP_HEADER_CACHE_CONTROL, caching);
    if (self->origin) {
        reply_header(self, "Access-Control-Allow-Origin", self->origin);
        reply_header(self, "Access-Control-Expose-Headers", "Location, Retry-After");
        reply_header(self, MHD_HTTP_HEADER_VARY, "Origin");
    }
    exchange_wake(self);
}

/* HTTP writes the catalog "pt_BR" as "pt-BR". */
static void name_language(exchange *self)
{
    char tag[32];
    rk_copy(tag, sizeof tag, self->problem.voice->language);
    for (char *gap; (gap = strchr(tag, '_'));)
        *gap = '-';
    reply_header(self, MHD_HTTP_HEADER_CONTENT_LANGUAGE, tag);
}

bool reply_bytes(exchange *self, unsigned status, const char *type, const char *bytes,
                 size_t length)
{
    set_reply(self, status, type, "no-store",
              MHD_create_response_from_buffer(length, (void *)bytes, MHD_RESPMEM_MUST_COPY));
    if (type)
        name_language(self);
    return true;
}

bool reply_json(exchange *self, json_t *json)
{
    return reply_written(self, json_line(json));
}

bool reply_written(exchange *self, char *json)
{
    if (json) {
        reply_bytes(self, MHD_HTTP_OK, TYPE_JSON, json, strlen(json));
    } else {
        rk_out_of_memory(&self->problem);
        reply_problem(self);
    }
    free(json);
    return true;
}

bool reply_nothing(exchange *self)
{
    return reply_bytes(self, MHD_HTTP_NO_CONTENT, NULL, "", 0);
}

/* The daemon leaves the body out of a 304. */
bool reply_asset(exchange *self, const asset *file)
{
    const char *known = exchange_header(self, MHD_HTTP_HEADER_IF_NONE_MATCH);
    unsigned status = known && strstr(known, file->tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    set_reply(self, status, file->type, "no-cache",
              MHD_create_response_from_buffer(file->content.length, file->content.bytes,
                                              MHD_RESPMEM_PERSISTENT));
    reply_header(self, MHD_HTTP_HEADER_ETAG, file->tag);
    reply_header(self, "Referrer-Policy", "same-origin");
    reply_header(self, "Content-Security-Policy",
                 strcmp(file->type, TYPE_SVG) == 0 ? PICTURE_POLICY : PAGE_POLICY);
    return true;
}

static unsigned status_of(const rk_problem *problem)
{
    static const struct {
        const char *code;
        unsigned status;
    } statuses[] = {
        {"bad_request", 400},        {"unauthorized", 401},
        {"forbidden", 403},          {"not_found", 404},
        {"method_not_allowed", 405}, {"earlier_position", 409},
        {"no_offer", 409},           {"not_started", 409},
        {"not_your_turn", 409},      {"nothing_to_do", 409},
        {"nothing_to_redo", 409},    {"nothing_to_undo", 409},
        {"played_move", 409},        {"stale_revision", 409},
        {"too_large", 413},          {"over_limit", 429},
        {"bad_plugin", 500},         {"system_error", 500},
        {"bad_store", 503},          {"busy", 503},
        {"out_of_memory", 503},      {"store_unavailable", 503},
    };
    for (size_t i = 0; i < RK_COUNT(statuses); i++)
        if (rk_problem_is(problem, statuses[i].code))
            return statuses[i].status;
    /* A position, a record or a move, for which each game has codes of its own. */
    return MHD_HTTP_UNPROCESSABLE_CONTENT;
}

bool reply_problem(exchange *self)
{
    rk_problem *problem = &self->problem;
    /* The wrong setting came in the request. */
    if (rk_problem_is(problem, "bad_config") || rk_problem_is(problem, "bad_usage"))
        rk_copy(problem->code, sizeof problem->code, "bad_request");
    unsigned status = status_of(problem);

    json_t *told = json_read_back(rk_json(self->host)->problem(problem));
    char *json = json_line(json_with_member(told, "status", json_integer(status)));
    reply_bytes(self, status, "application/problem+json", json, json ? strlen(json) : 0);
    free(json);

    if (status == MHD_HTTP_SERVICE_UNAVAILABLE || status == MHD_HTTP_TOO_MANY_REQUESTS)
        reply_header(self, MHD_HTTP_HEADER_RETRY_AFTER, rk_number(RETRY_SECONDS).text);
    else if (status == MHD_HTTP_UNAUTHORIZED)
        reply_header(self, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer");
    else if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        router_add_methods(self, MHD_HTTP_HEADER_ALLOW);
    return true;
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t size)
{
    (void)position;
    exchange *self = context;
    outbox *stream = &self->stream;
    if (stream->text.failed)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    size_t left = stream->text.length - stream->sent;
    if (left == 0 && stream->ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (left == 0) {
        exchange_wait(self);
        return 0;
    }
    size_t length = left < size ? left : size;
    memcpy(buffer, stream->text.bytes + stream->sent, length);
    stream->sent += length;
    if (length == left) {
        rk_text_free(&stream->text);
        stream->sent = 0;
    }
    return (ssize_t)length;
}

bool reply_stream(exchange *self)
{
    set_reply(self, MHD_HTTP_OK, "text/event-stream", "no-store",
              MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, read_stream,
                                                self, NULL));
    reply_header(self, "X-Accel-Buffering", "no"); /* or a proxy holds events back */
    self->stream.open = true;
    return true;
}

void reply_add_to_stream(exchange *self, const char *text)
{
    rk_text_add(&self->stream.text, text);
    exchange_wake(self);
}

void reply_end_stream(exchange *self)
{
    self->stream.ended = true;
    exchange_release(self);
    exchange_wake(self);
}
