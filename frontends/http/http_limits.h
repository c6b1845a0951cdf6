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

enum {
    IDLE_SECONDS = 30,    /* of silence close a connection */
    REQUEST_SECONDS = 60, /* for a whole request to arrive, however steadily it trickles */
    LINGER_SECONDS = 5,   /* for the rest of a refused body to be thrown away */
    WAIT_SECONDS = 60,    /* after which ?wait=true answers with the state as it is */
    HEARTBEAT_SECONDS = 15,
    RETRY_SECONDS = 1, /* what Retry-After says */
    STOP_SECONDS = 1   /* for the last answers to leave */
};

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
    MOST_CACHED_BYTES = 48 * 1024 * 1024, /* of their states as JSON */
    GAME_IDLE_SECONDS = 300
};

/* Entries in one page of a list. */
enum { USUAL_PAGE = 50, MOST_PAGE = 200 };

/* Log lines that nobody reads are dropped past this. */
enum { MOST_LOG_BYTES = 1024 * 1024 };

#endif
