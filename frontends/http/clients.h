/* Connections: how many there are, and what libmicrohttpd does not notice about them. */
#ifndef HTTP_CLIENTS_H
#define HTTP_CLIENTS_H

#include "http_limits.h"

#include <rookery/base.h>

#include <microhttpd.h>
#include <netinet/in.h>
#include <sys/queue.h>

typedef struct client {
    LIST_ENTRY(client) link;
    int socket;
    char address[INET6_ADDRSTRLEN];
    struct exchange *exchange; /* the request in hand, or NULL */
    int64_t deadline;          /* when it is cut off; 0 while it is being answered */
    bool own_user;             /* it comes from the user who runs the server */
    bool surplus;              /* it came when the server, or its share of it, was full */
    bool unheard;              /* it was answered before its body had arrived */
    struct client *next_gone;
    bool lingering; /* closed, but for the rest of that body */
} client;

typedef struct clients {
    LIST_HEAD(, client) all;
    client *gone; /* which are still among all, until clients_free_gone() */
    size_t count, limit;
    size_t most_from_one; /* other device; 0 for any number */
    int poller;
    const time_limits *times;
} clients;

/* Raises the process's limit on open files, as far as it needs and may. */
void clients_init(clients *self, int poller, const time_limits *times);
void clients_close(clients *self);

/* Between turns, when nothing points to them any more. */
void clients_free_gone(clients *self);

/* The daemon's MHD_NotifyConnectionCallback. */
void clients_notice(void *context, struct MHD_Connection *connection, void **slot,
                    enum MHD_ConnectionNotificationCode change);

/* NULL if there was no memory for it. */
client *client_of(struct MHD_Connection *connection);

/* Starts the time that its next request has to arrive in. */
void clients_await_request(clients *self, client *sender);

/* The daemon ignores a suspended connection, so the server's poller listens for its leaving. */
void clients_watch(clients *self, client *suspended);
void clients_unwatch(clients *self, client *resumed);

/* Acts on the poller's event for a client. */
void clients_hear(clients *self, client *source);

/* Acts on every deadline that has passed, and on clients that left between or within requests. */
void clients_sweep(clients *self, int64_t now);

#endif
