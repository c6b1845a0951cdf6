/* The shortest way for one side, moving alone, to visit some squares. */
#ifndef COURSE_TOUR_H
#define COURSE_TOUR_H

#include "board.h"

typedef enum tour_result { TOUR_FOUND, TOUR_IMPOSSIBLE, TOUR_TOO_HARD } tour_result;

/* The squares that a move visits: where it lands, and where it captures. */
rk_squares tour_visits(const board *at, rk_move move);

/* `start` has solo rules, and `stars` is not empty. */
tour_result tour_plan(const board *start, rk_squares stars, uint32_t most_moves, rk_move *first);

#endif
