#include "desk.h"

#include "playing.h"
#include "reply.h"
#include "router.h"
#include "routes/routes.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <poll.h>
#include <string.h>

void desk_run_daemon(server *owner)
{
    owner->woken = false;
    owner->desk.in_daemon = true;
    MHD_run(owner->daemon);
    owner->desk.in_daemon = false;
}

static short wait_for_store(void *context, int descriptor, short events, int milliseconds)
{
    server *owner = context;
    const rk_server_extension *host = rk_server(owner->host);
    struct pollfd sources[] = {
        {descriptor, events, 0},
        {MHD_get_daemon_info(owner->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
        {host->answer_descriptor(owner->host), POLLIN, 0},
    };
    bool alone = owner->desk.in_daemon;
    int64_t began = rk_now_microseconds();
    int ready = poll(sources, alone ? 1 : RK_COUNT(sources),
                     alone ? milliseconds : server_patience(owner, milliseconds));
    owner->desk.waited += rk_now_microseconds() - began;
    if (alone || sources[0].revents)
        return sources[0].revents;
    owner->now = rk_now_milliseconds();
    if (sources[2].revents)
        host->dispatch_answers(owner->host);
    if (ready == 0 || sources[1].revents || owner->woken)
        desk_run_daemon(owner);
    return 0;
}

void desk_open(server *owner)
{
    desk *self = &owner->desk;
    STAILQ_INIT(&self->waiting);
    STAILQ_INIT(&self->moves);
    STAILQ_INIT(&self->ended);
    self->open = rk_server(owner->host)->wait_with(owner->host, wait_for_store, owner);
}

static exchange *pop(exchange_queue *queue)
{
    exchange *first = STAILQ_FIRST(queue);
    if (first)
        STAILQ_REMOVE_HEAD(queue, desk_link);
    return first;
}

static void dispose_of_ended(desk *self)
{
    for (exchange *each; (each = pop(&self->ended));)
        exchange_dispose(each);
}

void desk_close(server *owner)
{
    desk *self = &owner->desk;
    if (!self->open)
        return;
    rk_server(owner->host)->wait_with(owner->host, NULL, NULL);
    while (self->length > 0)
        desk_serve(owner);
    self->open = false;
    dispose_of_ended(self);
}

bool desk_takes(exchange *request)
{
    desk *self = &request->server->desk;
    bool needs_store =
        request->token || !(request->route->flags & (ROUTE_PUBLIC | ROUTE_STORELESS));
    if (!self->open || !needs_store ||
        (!request->token && request->route->handle == get_game && get_known_game(request)))
        return false;
    exchange_suspend(request);
    request->at_desk = true;
    request->queued = request->server->now;
    STAILQ_INSERT_TAIL(&self->waiting, request, desk_link);
    self->length++;
    return true;
}

void desk_await_commit(exchange *request, bool (*then)(exchange *request))
{
    request->after_commit = then;
    STAILQ_INSERT_TAIL(&request->server->desk.moves, request, desk_link);
}

bool desk_keeps(exchange *ended)
{
    desk *self = &ended->server->desk;
    if (self->open && ended->counted)
        STAILQ_INSERT_TAIL(&self->ended, ended, desk_link);
    return self->open && ended->counted;
}

/* After this the exchange is the daemon's again, which may end it at any wait. */
static void dismiss(exchange *request)
{
    request->at_desk = false;
    if (request->response || !request->counted)
        exchange_wake(request);
    else
        exchange_wait(request);
}

static void commit_moves(server *owner)
{
    if (STAILQ_EMPTY(&owner->desk.moves))
        return;
    rk_server(owner->host)->commit(owner->host);
    for (exchange *each; (each = pop(&owner->desk.moves)); dismiss(each))
        if (!each->after_commit(each))
            reply_problem(each);
}

/* Nothing may look at a game whose move is not stored yet. */
static bool can_join_moves(const desk *self, const exchange *request)
{
    bool can = request->route->handle == post_move;
    for (const exchange *each = STAILQ_FIRST(&self->moves); can && each;
         each = STAILQ_NEXT(each, desk_link))
        can = strcmp(each->id, request->id) != 0;
    return can;
}

static void handle(server *owner, exchange *request)
{
    if (!can_join_moves(&owner->desk, request))
        commit_moves(owner);
    if (owner->now > request->queued + MOST_DESK_MILLISECONDS && !request->refused)
        request->refused = !RK_FAIL(&request->problem, "store_unavailable",
                                    "The database is too slow. Try again shortly.");
    if (!request->response) /* as it has once the server stops */
        exchange_handle(request);
    if (!request->after_commit)
        dismiss(request);
}

/* Those who come meanwhile wait for the next turn, so that timers and signals get theirs. */
void desk_serve(server *owner)
{
    desk *self = &owner->desk;
    if (!self->open)
        return;
    size_t count = self->length;
    if (count > 0)
        rk_server(owner->host)->catch_up(owner->host);
    for (exchange *each; count-- > 0 && (each = pop(&self->waiting)); handle(owner, each))
        self->length--;
    commit_moves(owner);
    dispose_of_ended(self);
}

void desk_adopt_orphans(server *owner)
{
    for (char id[RK_ID_SIZE];
         owner->desk.open && rk_server(owner->host)->next_orphan(owner->host, id);)
        playing_adopt(&owner->games, id);
}
