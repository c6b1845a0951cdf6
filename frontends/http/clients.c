#include "clients.h"

#include "exchange.h"
#include "http_limits.h"

#include <rookery/support/clock.h>

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

/* Descriptors kept back for the store, scripts and the loop. */
enum { OTHER_FILES = 64, DISCARD_BYTES = 64 * 1024 };

void clients_init(clients *self, int poller)
{
    *self = (clients){.limit = MOST_CONNECTIONS, .poller = poller};
    const rlim_t others = SPARE_CONNECTIONS + OTHER_FILES;
    const rlim_t wanted = MOST_CONNECTIONS + others;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= wanted)
        return;
    struct rlimit raised = {files.rlim_max < wanted ? files.rlim_max : wanted, files.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
    self->limit = allowed > 2 * others ? allowed - others : allowed / 2;
}

static void forget(clients *self, client *gone)
{
    if (gone->lingering) {
        clients_unwatch(self, gone);
        close(gone->socket);
    }
    LIST_REMOVE(gone, link);
    self->count--;
    free(gone);
}

void clients_close(clients *self)
{
    for (client *each = LIST_FIRST(&self->all), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        forget(self, each);
    }
}

static client *welcome(clients *self, struct MHD_Connection *connection)
{
    client *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NULL;
    fresh->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    const struct sockaddr *address =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    getnameinfo(address, sizeof(struct sockaddr_in6), fresh->address, sizeof fresh->address, NULL,
                0, NI_NUMERICHOST);
    fresh->surplus = ++self->count > self->limit;
    client_await_request(fresh);
    if (fresh->surplus)
        fresh->deadline = rk_now_milliseconds() + LINGER_SECONDS * 1000;
    LIST_INSERT_HEAD(&self->all, fresh, link);
    return fresh;
}

static void watch_for(clients *self, client *watched, uint32_t events)
{
    struct epoll_event event = {.events = events, .data.ptr = watched};
    epoll_ctl(self->poller, EPOLL_CTL_ADD, watched->socket, &event);
}

/* Closing a socket that is still being sent to resets it, and the sender never sees the answer.
 * So a copy of it stays open for a moment, and throws the rest away. */
static void part_from(clients *self, client *leaving)
{
    bool lingers = leaving->unheard && self->count <= self->limit;
    int copy = lingers ? fcntl(leaving->socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0) {
        forget(self, leaving);
        return;
    }
    leaving->socket = copy;
    leaving->lingering = true;
    leaving->deadline = rk_now_milliseconds() + LINGER_SECONDS * 1000;
    watch_for(self, leaving, EPOLLIN);
}

void clients_notice(void *context, struct MHD_Connection *connection, void **slot,
                    enum MHD_ConnectionNotificationCode change)
{
    if (change == MHD_CONNECTION_NOTIFY_STARTED)
        *slot = welcome(context, connection);
    else if (*slot)
        part_from(context, *slot);
}

client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void client_await_request(client *self)
{
    self->deadline = rk_now_milliseconds() + REQUEST_SECONDS * 1000;
}

void clients_watch(clients *self, client *suspended)
{
    watch_for(self, suspended, EPOLLRDHUP);
}

void clients_unwatch(clients *self, client *resumed)
{
    epoll_ctl(self->poller, EPOLL_CTL_DEL, resumed->socket, NULL);
}

void clients_hear(clients *self, client *source)
{
    if (source->lingering) {
        char discarded[DISCARD_BYTES];
        ssize_t length = recv(source->socket, discarded, sizeof discarded, MSG_DONTWAIT);
        if (length == 0 || (length < 0 && errno != EAGAIN))
            forget(self, source);
    } else if (source->exchange) {
        exchange_abandon(source->exchange);
    }
}

void clients_sweep(clients *self, int64_t now)
{
    for (client *each = LIST_FIRST(&self->all), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        bool late = each->deadline != 0 && now >= each->deadline;
        if (late && each->lingering)
            forget(self, each);
        else if (late)
            shutdown(each->socket, SHUT_RDWR);
        else if (each->exchange)
            exchange_ring_alarm(each->exchange, now);
    }
}
