/* Whatever can play in a match. It may play several games at once, with a seat at each.
 * Main thread only. */
#ifndef HOST_MATCH_CONTESTANT_H
#define HOST_MATCH_CONTESTANT_H

#include "game/game.h"

/* Gets a legal move, or else a failure, which ends the match. It may leave the seat. */
typedef void move_handler(void *context, rk_move move, const rk_problem *failure);

/* The first member of a struct with what a contestant keeps through one game. */
typedef struct seat seat;
struct seat {
    /* The game has a legal move. The handler is called later, from the event loop. */
    bool (*start_move)(seat *self, const game *played, move_handler *handler, void *context,
                       rk_problem *problem);

    /* Frees the seat. A move that was started is never handed over. */
    void (*leave)(seat *self);
};

typedef struct contestant contestant;
struct contestant {
    char name[128];

    /* Sits down for a new game; NULL on failure. */
    seat *(*sit)(const contestant *self, uint64_t seed, rk_problem *problem);
};

#endif
