/* Keeps the server going while a shared store is slow.
 *
 * Requests that need the store queue at the desk, and are handled one by one, outside the daemon.
 * Whenever the host waits for the store, the daemon runs and answers all others. So any exchange
 * that is not suspended may end, and any client may leave, in the middle of a call of the host:
 * what others may still point to is freed only between turns. Moves that queue together are stored
 * in one commit. */
#ifndef HTTP_DESK_H
#define HTTP_DESK_H

#include <rookery/server.h>

#include <sys/queue.h>

struct exchange;
struct server;

typedef STAILQ_HEAD(, exchange) exchange_queue;

typedef struct desk {
    bool open;      /* the store is shared */
    bool in_daemon; /* which cannot be run again from within */
    exchange_queue waiting, moves, ended;
    size_t length;  /* of `waiting` */
    int64_t waited; /* for the store, in microseconds */
} desk;

void desk_open(struct server *owner);
void desk_close(struct server *owner);

void desk_run_daemon(struct server *owner);

/* Whether it has taken the request, to handle it in its turn. */
bool desk_takes(struct exchange *request);

/* For a handler that has called act_soon(): `then` follows the commit. */
void desk_await_commit(struct exchange *request, bool (*then)(struct exchange *request));

/* Whether it has taken an exchange that has ended, to dispose of it between turns. */
bool desk_keeps(struct exchange *ended);

void desk_serve(struct server *owner);

/* Opens the games that a server which has died was playing. */
void desk_adopt_orphans(struct server *owner);

#endif
