/* What the parts of the UCI front end share. */
#ifndef UCI_STATE_H
#define UCI_STATE_H

#include "pace.h"

#include <rookery/support/text.h>

enum { NAME_SIZE = 256 };

typedef struct uci_options {
    int64_t hash_megabytes, threads, lines, overhead;
    bool ponder, chess960;
    char variant[NAME_SIZE], difficulty[NAME_SIZE], personality[NAME_SIZE];
} uci_options;

/* One `go`, from the command to its `bestmove`. */
typedef struct uci_search {
    go_limits limits;
    rk_text first_moves; /* of `searchmoves` */
    bool pondering;
    bool unscripted; /* a script has failed, so the search goes on without */
    int64_t asked;   /* in rk_now_milliseconds() */

    rk_job *job; /* or NULL */
    pace pace;   /* the worker's, while there is a job */

    bool owes_move;
    char best[RK_MOVE_TEXT_SIZE], reply[RK_MOVE_TEXT_SIZE]; /* empty if there is none */
} uci_search;

typedef struct uci_state {
    rk_host *host;
    const rk_voice *voice;
    uci_options options;
    rk_session *session;
    rk_engine *engine;
    uci_search search;
    bool quitting;
} uci_state;

#endif
