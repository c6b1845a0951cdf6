/* What the server counts of its requests, for GET /metrics. */
#ifndef HTTP_METRICS_H
#define HTTP_METRICS_H

#include <rookery/base.h>

struct route;

enum { MOST_COUNTED_KINDS = 512, LATENCY_BUCKETS = 12 };

typedef struct request_count {
    const struct route *route; /* NULL for a path that has none */
    unsigned status;           /* 0 in a place that is free */
    uint64_t count;
} request_count;

/* Starts zeroed. */
typedef struct metrics {
    request_count requests[MOST_COUNTED_KINDS];
    uint64_t latencies[LATENCY_BUCKETS + 1];
    int64_t microseconds;
} metrics;

/* A negative time is that of a request that was meant to wait, and is left out. */
void metrics_count(metrics *self, const struct route *matched, unsigned status,
                   int64_t microseconds);

#endif
