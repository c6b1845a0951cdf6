/* Whether a position is a puzzle: one move wins at every step and no other comes near, until the
 * game is won or material is plainly won. */
#ifndef HOST_MINE_SOLUTION_H
#define HOST_MINE_SOLUTION_H

#include "mine/probe.h"

enum { MOST_SOLVER_MOVES = 5 };

/* As shares of the point, so that they serve every game. In chess they are +2.5 and +1.25. */
#define WINNING_CHANCES 0.77
#define UNCLEAR_CHANCES 0.65

typedef struct solution {
    rk_line line;    /* the solution, and how play may go on */
    uint32_t length; /* of the solution; odd */
} solution;

/* Gives about `nodes` to the other moves at each step, and half as many to the best. */
bool solution_find(const probe *with, const rk_position *start, uint64_t nodes, solution *found);

#endif
