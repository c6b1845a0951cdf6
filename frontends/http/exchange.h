/* One request and its answer.
 *
 * A route's handler either replies (reply.h), or fills the problem and is false, or calls
 * exchange_wait() and replies later. To wait for one of the host's jobs, it puts the job in `job`;
 * the job's listener clears that and replies. Whatever an exchange holds is let go when it ends. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "json_values.h"
#include "server.h"

typedef struct exchange exchange;
typedef void exchange_step(exchange *self);

/* What an event stream has still to send. */
typedef struct outbox {
    rk_text text;
    size_t sent;
    bool open, ended;
} outbox;

/* One of the games that a profile's stream follows. */
typedef struct table_watch {
    LIST_ENTRY(table_watch) link;
    exchange *exchange;
    char id[GAME_ID_SIZE];
    watcher watcher;
} table_watch;

struct exchange {
    server *server;
    rk_host *host;
    client *client;
    struct MHD_Connection *connection;
    int64_t began; /* in microseconds */

    /* Who calls. */
    rk_caller caller;
    const char *token;              /* by which the store knows them, or NULL */
    char kept_token[RK_TOKEN_SIZE]; /* which outlasts the request's headers */
    account *account;               /* NULL for the owner */
    LIST_ENTRY(exchange) account_link;

    /* The request. */
    const char *method, *path;
    const struct route *route;
    char id[GAME_ID_SIZE], name[GAME_ID_SIZE]; /* the {id} and the {name} of the path */
    const char *origin;                        /* another site that may read the answer, or NULL */
    char charset[64];                          /* of a body of PGN */
    rk_text body;
    json_t *json; /* the body, once input_object() has read it */
    bool with_view, wait;
    uint32_t ply; /* of the state to answer with */
    bool created; /* that state is of a game that the request opened */

    /* The answer. */
    rk_problem problem; /* its voice is the request's */
    bool refused;       /* the problem was found before the handler ran */
    bool handled;
    unsigned status; /* 0 until there is a reply */
    struct MHD_Response *response;

    /* Waiting. */
    bool counted, suspended;
    bool at_desk; /* see desk.h */
    int64_t queued;
    STAILQ_ENTRY(exchange) desk_link;
    bool (*after_commit)(exchange *self);
    open_game *moved_in;
    rk_job *job;
    watcher watcher;
    int64_t awaited; /* the revision that ?wait=true waits to see replaced */
    exchange_step *alarm;
    int64_t alarm_time;
    outbox stream;
    bool of_profile; /* the stream is, and so among the server's */
    LIST_ENTRY(exchange) profile_link;
    LIST_HEAD(, table_watch) tables;
};

/* The daemon's MHD_AccessHandlerCallback and MHD_RequestCompletedCallback. */
enum MHD_Result exchange_advance(void *context, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **slot);
void exchange_finish(void *context, struct MHD_Connection *connection, void **slot,
                     enum MHD_RequestTerminationCode why);

/* Runs its handler; and frees one that the daemon is done with. */
void exchange_handle(exchange *self);
void exchange_dispose(exchange *self);

/* NULL if the request has no such header. */
const char *exchange_header(const exchange *self, const char *name);

/* Takes one of the places for requests that stay open, or fails with "busy". */
bool exchange_reserve(exchange *self);

/* Sets the connection aside until a reply or exchange_wake(). It needs a reserved place. */
void exchange_wait(exchange *self);
void exchange_suspend(exchange *self); /* and does not notice if its client leaves */
void exchange_wake(exchange *self);

/* Calls `alarm` once, up to a second late. It replaces the one before. */
void exchange_set_alarm(exchange *self, int milliseconds, exchange_step *alarm);
void exchange_ring_alarm(exchange *self, int64_t now);

/* Also frees it. */
void exchange_unwatch_table(table_watch *watch);

/* Cancels its job, its alarm and its watches on games. */
void exchange_release(exchange *self);

/* Its client has left. */
void exchange_abandon(exchange *self);

/* The server is stopping. */
void exchange_stop(exchange *self);

#endif
