#include "metrics.h"

#include "reply.h"
#include "router.h"
#include "routes/routes.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <inttypes.h>

/* In microseconds. */
static const int64_t bounds[LATENCY_BUCKETS] = {500,   1000,   2500,   5000,   10000,   25000,
                                                50000, 100000, 250000, 500000, 1000000, 5000000};

void metrics_count(metrics *self, const route *matched, unsigned status, int64_t microseconds)
{
    size_t place = (size_t)rk_mix((uintptr_t)matched, status);
    for (size_t tries = 0; tries < MOST_COUNTED_KINDS; tries++) {
        request_count *kind = &self->requests[(place + tries) % MOST_COUNTED_KINDS];
        if (kind->status == 0 || (kind->route == matched && kind->status == status)) {
            *kind = (request_count){matched, status, kind->count + 1};
            break;
        }
    }
    if (microseconds < 0)
        return;
    size_t bucket = 0;
    while (bucket < LATENCY_BUCKETS && microseconds > bounds[bucket])
        bucket++;
    self->latencies[bucket]++;
    self->microseconds += microseconds;
}

static void add_heading(rk_text *out, const char *name, const char *type, const char *help)
{
    rk_text_printf(out, "# HELP rookery_%s %s\n# TYPE rookery_%s %s\n", name, help, name, type);
}

static void add_figure(rk_text *out, const char *name, const char *type, const char *help,
                       double value)
{
    add_heading(out, name, type, help);
    rk_text_printf(out, "rookery_%s %.10g\n", name, value);
}

/* A label is a route's own text, and never the client's. */
static void add_requests(rk_text *out, const metrics *self)
{
    add_heading(out, "requests_total", "counter", "Requests that have ended.");
    for (const request_count *each = self->requests; each < self->requests + MOST_COUNTED_KINDS;
         each++)
        if (each->status)
            rk_text_printf(
                out,
                "rookery_requests_total{method=\"%s\",route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                each->route ? each->route->method : "other",
                !each->route        ? "none"
                : each->route->path ? each->route->path
                                    : "other",
                each->status, each->count);
}

static void add_latencies(rk_text *out, const metrics *self)
{
    add_heading(out, "request_seconds", "histogram",
                "How long requests took, but for streams and searches.");
    uint64_t count = 0;
    for (size_t i = 0; i < LATENCY_BUCKETS; i++)
        rk_text_printf(out, "rookery_request_seconds_bucket{le=\"%g\"} %" PRIu64 "\n",
                       (double)bounds[i] / 1e6, count += self->latencies[i]);
    count += self->latencies[LATENCY_BUCKETS];
    rk_text_printf(out,
                   "rookery_request_seconds_bucket{le=\"+Inf\"} %" PRIu64 "\n"
                   "rookery_request_seconds_sum %.6f\nrookery_request_seconds_count %" PRIu64 "\n",
                   count, (double)self->microseconds / 1e6, count);
}

bool get_metrics(exchange *self)
{
    const server *owner = self->server;
    rk_host *host = self->host;
    rk_text out = {0};
    add_requests(&out, &owner->metrics);
    add_latencies(&out, &owner->metrics);
    add_figure(&out, "connections", "gauge", "Open connections.", (double)owner->clients.count);
    add_figure(&out, "streams", "gauge", "Event streams and waiting requests.",
               (double)owner->waiting);
    add_figure(&out, "games", "gauge", "Games and lessons in memory, once for each kind of caller.",
               (double)owner->games.count);
    add_figure(&out, "search_queue", "gauge", "Searches that wait for a worker.",
               rk_jobs(host)->backlog(host));
    add_figure(&out, "store_up", "gauge", "Whether the store works.",
               rk_server(host)->store_is_well(host, NULL));
    add_figure(&out, "store_queue", "gauge", "Requests that wait for a shared store.",
               (double)owner->desk.length);
    add_figure(&out, "store_wait_seconds_total", "counter",
               "Time spent waiting for a shared store.", (double)owner->desk.waited / 1e6);
    bool replied = out.failed
                       ? rk_out_of_memory(&self->problem)
                       : reply_bytes(self, MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8",
                                     out.bytes, out.length);
    rk_text_free(&out);
    return replied;
}
