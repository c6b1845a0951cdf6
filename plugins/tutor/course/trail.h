/* Moves played from a position. */
#ifndef COURSE_TRAIL_H
#define COURSE_TRAIL_H

#include "board.h"

#include <rookery/tutor.h>

enum { MAX_PLIES = 400, MAX_WRITTEN_PLIES = 160 };

typedef struct trail {
    rk_position start;
    board now;
    uint32_t count;
    rk_move moves[MAX_PLIES];
    uint64_t keys[MAX_PLIES]; /* of the position before each move */
} trail;

void trail_begin(trail *game, const board *start);

/* The trail is not full. */
void trail_add(trail *game, rk_move move);

/* With repetitions counted. */
rk_outcome trail_outcome(const trail *game);

/* Reads the next word as a legal move. */
bool take_move(const char **rest, const rk_school *school, const board *at, rk_move *move,
               rk_problem *problem);

/* Plays the words up to the end or a ":". */
bool take_moves(const char **rest, const rk_school *school, trail *game, rk_problem *problem);

#endif
