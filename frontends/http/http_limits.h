/* Every limit of the server. docs/http.md states them. */
#ifndef HTTP_LIMITS_H
#define HTTP_LIMITS_H

/* Bodies, in bytes. */
enum {
    MOST_JSON_BYTES = 256 * 1024,
    MOST_PGN_BYTES = 4 * 1024 * 1024,
    MOST_BYTES_ARRIVING = 64 * 1024 * 1024 /* all unanswered bodies together */
};

enum {
    MOST_CONNECTIONS = 4096,        /* fewer if the system allows too few open files */
    SPARE_CONNECTIONS = 128,        /* accepted beyond those, only to be told so */
    WAITING_PERCENT = 75,           /* of the connections may be streams or waiting requests */
    CONNECTION_BYTES = 32 * 1024,   /* a request's headers must fit in this */
    MOST_UNREAD_BYTES = 1024 * 1024 /* a stream that falls further behind is ended */
};

/* In milliseconds. They follow from http.timeout and http.game_timeout. */
typedef struct time_limits {
    int silence;   /* in which a client sends or reads nothing closes its connection */
    int request;   /* for a whole request to arrive, however steadily it trickles */
    int linger;    /* for the rest of a refused body to be thrown away */
    int wait;      /* after which ?wait=true answers with the state as it is */
    int heartbeat; /* between the comments of a quiet stream */
    int idle_game; /* after which a game that nobody asks for leaves memory */
} time_limits;

/* The web board gives up on a stream that is silent for a little longer. */
enum { LONGEST_HEARTBEAT = 15000 };

static inline time_limits time_limits_from(int timeout_seconds, int game_timeout_seconds)
{
    int timeout = timeout_seconds * 1000;
    return (time_limits){.silence = timeout,
                         .request = 2 * timeout,
                         .linger = timeout / 6,
                         .wait = 2 * timeout,
                         .heartbeat =
                             timeout / 2 < LONGEST_HEARTBEAT ? timeout / 2 : LONGEST_HEARTBEAT,
                         .idle_game = game_timeout_seconds * 1000};
}

enum {
    RETRY_SECONDS = 1, /* what Retry-After says */
    STOP_SECONDS = 1   /* for the last answers to leave */
};

/* A request that has queued so long for a shared store is given up. */
enum { MOST_DESK_MILLISECONDS = 5000 };

/* Searches. */
enum {
    MOST_BACKLOG = 64, /* waiting for a worker */
    USUAL_ANALYSIS_SECONDS = 1,
    MOST_ANALYSIS_SECONDS = 10,
    MOST_ANALYSIS_DEPTH = 64,
    MOST_ANALYSIS_LINES = 16,
    MOST_LISTED_MOVES = 2000
};

/* Games in memory. The rest are in the store. */
enum {
    MOST_OPEN_GAMES = 16384,
    MOST_RESUMED_GAMES = 256,            /* that go on by themselves after a restart */
    MOST_CACHED_BYTES = 48 * 1024 * 1024 /* of their states as JSON */
};

/* For each caller but the owner. */
enum {
    MOST_CALLER_WAITING = 64, /* streams and waiting requests */
    MOST_CALLER_SEARCHES = 4,
    MOST_CALLER_GAMES = 64,                /* in memory */
    CALLER_BYTES_A_DAY = 32 * 1024 * 1024, /* of requests that could be stored: their bodies, and */
    BYTES_OF_REQUEST = 256,                /* this for each, and */
    BYTES_OF_OPENING = 16 * 1024,          /* this for a game or a link that it makes */
    MOST_SHARED_CONNECTIONS = 256          /* from one other device, under `rookery share` */
};

/* Entries in one page of a list. */
enum { USUAL_PAGE = 50, MOST_PAGE = 200 };

/* Of a form, in one request. */
enum { MOST_VALUES = 64 };

/* Log lines that nobody reads are dropped past this. */
enum { MOST_LOG_BYTES = 1024 * 1024 };

#endif
