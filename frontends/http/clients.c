#include "clients.h"

#include "exchange.h"
#include "peer.h"

#include <rookery/support/clock.h>

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

/* Descriptors kept back for the store, scripts and the loop. */
enum { OTHER_FILES = 64, DISCARD_BYTES = 64 * 1024 };

void clients_init(clients *self, int poller, const time_limits *times)
{
    *self = (clients){.limit = MOST_CONNECTIONS, .poller = poller, .times = times};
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
    gone->lingering = false;
    gone->deadline = 0;
    gone->next_gone = self->gone;
    self->gone = gone;
    self->count--;
}

void clients_free_gone(clients *self)
{
    for (client *each; (each = self->gone); free(each)) {
        self->gone = each->next_gone;
        LIST_REMOVE(each, link);
    }
}

void clients_close(clients *self)
{
    clients_free_gone(self);
    for (client *each = LIST_FIRST(&self->all); each; each = LIST_NEXT(each, link))
        forget(self, each);
    clients_free_gone(self);
}

/* A stream never seems silent to the daemon while the kernel has room for its heartbeats. Only the
 * kernel knows that they are not read, or that the client's network has gone. */
static void limit_undelivered_time(int socket, int milliseconds)
{
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}

static bool has_its_share(const clients *self, const client *fresh)
{
    if (!self->most_from_one)
        return false;
    size_t count = 0;
    for (const client *each = LIST_FIRST(&self->all); each; each = LIST_NEXT(each, link))
        count += strcmp(each->address, fresh->address) == 0;
    return count >= self->most_from_one;
}

static client *welcome(clients *self, struct MHD_Connection *connection)
{
    client *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NULL;
    fresh->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    fresh->own_user = peer_is_own_user(fresh->socket);
    limit_undelivered_time(fresh->socket, self->times->silence);
    const struct sockaddr *address =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    getnameinfo(address, sizeof(struct sockaddr_in6), fresh->address, sizeof fresh->address, NULL,
                0, NI_NUMERICHOST);
    fresh->surplus =
        ++self->count > self->limit || (!fresh->own_user && has_its_share(self, fresh));
    clients_await_request(self, fresh);
    if (fresh->surplus)
        fresh->deadline = rk_now_milliseconds() + self->times->linger;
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
    leaving->deadline = rk_now_milliseconds() + self->times->linger;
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

void clients_await_request(clients *self, client *sender)
{
    sender->deadline = rk_now_milliseconds() + self->times->request;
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

/* The daemon misses a FIN that comes together with the last bytes, as it is told only of changes.
 * Shutting the finished half of the socket is a change, and lets an answer still go out. */
static void point_out_hang_up(const client *sender)
{
    if (recv(sender->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        shutdown(sender->socket, SHUT_RD);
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
        else if (each->deadline != 0)
            point_out_hang_up(each);
        else if (each->exchange)
            exchange_ring_alarm(each->exchange, now);
    }
}
