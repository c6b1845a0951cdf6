/* The server: one thread that never blocks, and what its parts share. */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "accounts.h"
#include "assets.h"
#include "clients.h"
#include "desk.h"
#include "guards.h"
#include "http_limits.h"
#include "log.h"
#include "metrics.h"
#include "open_games.h"

enum { LESSON_ID_SIZE = 128 };

typedef struct server {
    rk_host *host;
    struct MHD_Daemon *daemon;
    int poller, signals;
    int64_t now; /* in milliseconds, as this turn of the loop began */
    bool woken;  /* a connection was resumed, which no descriptor tells of */
    bool stopping;

    time_limits times;
    guards guards;
    clients clients;
    assets assets;
    open_games games;
    accounts accounts;
    LIST_HEAD(, exchange) profile_streams;
    rk_text address; /* at which other devices find it */
    request_log log;
    metrics metrics;
    desk desk;

    size_t exchanges;      /* begun and not finished */
    size_t waiting;        /* of those, the streams and the ones that had to wait */
    size_t bytes_arriving; /* in their bodies */

    char launched[GAME_ID_SIZE]; /* the game that the command line named, or empty */
    /* The lesson or the puzzles that it asked for, until a game has begun; or empty. */
    char lesson[LESSON_ID_SIZE];
} server;

/* A board starts from the last game again, in place of what the command line asked for. */
static inline void server_forget_launch(server *self)
{
    self->launched[0] = '\0';
    self->lesson[0] = '\0';
}

/* How long the daemon can be left alone, if nothing wakes it, but at most so long. */
int server_patience(server *self, int most);

/* Serves until SIGINT or SIGTERM. */
bool server_run(rk_host *host, rk_problem *problem);

#endif
