/* What the parts of the UCI front end share. */
#ifndef UCI_STATE_H
#define UCI_STATE_H

#include <rookery/frontend.h>
#include <rookery/support/text.h>
#include <rookery/support/words.h>

#include <limits.h>

enum { NAME_SIZE = 256 };

typedef struct uci_options {
    int64_t hash_megabytes, threads, lines, overhead, rating;
    bool ponder, chess960, limit_strength;
    char variant[NAME_SIZE], difficulty[NAME_SIZE], personality[NAME_SIZE];
    char network[PATH_MAX];
} uci_options;

/* What `go` gives. 0 is none, and a time that is given is at least 1. */
typedef struct go_limits {
    int64_t depth, nodes, mate, move_time, perft;
    int64_t time[2], increment[2], moves_to_go; /* by rk_side */
    bool infinite;
} go_limits;

/* One `go`, from the command to its `bestmove`. */
typedef struct uci_search {
    go_limits limits;
    rk_text first_moves;  /* of `searchmoves` */
    rk_short_text rating; /* UCI_Elo as the name of a level */
    bool pondering;
    bool unscripted; /* a script has failed, so the search goes on without */
    int64_t asked;   /* in rk_now_milliseconds() */

    rk_job *job;         /* or NULL */
    int64_t mate_enough; /* a win in so many moves ends the job */

    bool owes_move;
    char best[RK_MOVE_TEXT_SIZE], reply[RK_MOVE_TEXT_SIZE]; /* empty if there is none */
} uci_search;

typedef struct uci_state {
    rk_host *host;
    const rk_voice *voice;
    uci_options options;
    rk_session *session;
    rk_problem refusal; /* of the last `position`; while it has a code, nothing is searched */
    rk_engine *engine;
    uci_search search;
    bool quitting;
} uci_state;

#endif
