/* When a search has to stop. */
#include "searcher.h"

#include <rookery/support/clock.h>

enum { NODES_BETWEEN_CHECKS = 128, MICROSECONDS_BETWEEN_POLLS = 500 };

void limits_start(rk_searcher *searcher)
{
    int64_t now = rk_now_microseconds();
    int64_t allowed = (int64_t)searcher->request->milliseconds * 1000;
    searcher->limits = (search_limits){
        .started = now, .deadline = allowed ? now + allowed : INT64_MAX, .next_poll = now};
    searcher->stopped = false;
    searcher->nodes = 0;
}

static bool caller_wants_stop(rk_searcher *searcher, int64_t now)
{
    const rk_search_request *request = searcher->request;
    if (!request->should_stop || now < searcher->limits.next_poll)
        return false;
    searcher->limits.next_poll = now + MICROSECONDS_BETWEEN_POLLS;
    return request->should_stop(request->context);
}

void limits_check(rk_searcher *searcher)
{
    if (searcher->stopped)
        return;

    search_limits *limits = &searcher->limits;
    uint64_t nodes = searcher->nodes;
    uint64_t most_nodes = searcher->request->nodes ? searcher->request->nodes : UINT64_MAX;
    int64_t now = rk_now_microseconds();

    searcher->stopped =
        nodes >= most_nodes || now >= limits->deadline || caller_wants_stop(searcher, now);
    limits->next_check = nodes + NODES_BETWEEN_CHECKS;
    if (limits->next_check > most_nodes)
        limits->next_check = most_nodes;
}
