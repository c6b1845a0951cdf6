/* Whatever can play in a match. It may play several games at once, with a seat at each.
 * Main thread only. */
#ifndef HOST_MATCH_CONTESTANT_H
#define HOST_MATCH_CONTESTANT_H

#include "base/game.h"

/* What loses a game on the spot. */
typedef enum fault { FAULT_NONE, FAULT_TIME, FAULT_CRASH, FAULT_ILLEGAL, FAULT_KINDS } fault;

/* A legal move, or else a fault. */
typedef struct move_report {
    rk_move move;
    fault fault;
    char illegal_move[RK_MOVE_TEXT_SIZE];

    bool scored;
    int32_t score; /* in centipawns, for the mover */

    int64_t microseconds;
    int64_t nodes, node_microseconds; /* the last count, and how long it took to reach */
} move_report;

/* Gets a report, or else a failure, which ends the match. It may leave the seat. */
typedef void move_handler(void *context, const move_report *report, const rk_problem *failure);

/* The first member of a struct with what a contestant keeps through one game. */
typedef struct seat seat;
struct seat {
    /* The game has a legal move, and stays as it is until the handler is called, later, from the
     * event loop. */
    bool (*start_move)(seat *self, const game *played, move_handler *handler, void *context,
                       rk_problem *problem);

    /* Gives up the seat. A move that was started is never handed over. */
    void (*leave)(seat *self);
};

typedef struct contestant contestant;
struct contestant {
    char name[128];

    /* Sits down for a new game; NULL on failure. */
    seat *(*sit)(contestant *self, uint64_t seed, rk_problem *problem);

    /* Frees the contestant, which has left every seat. */
    void (*destroy)(contestant *self);
};

#endif
