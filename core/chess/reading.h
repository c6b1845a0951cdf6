/* Finding the legal move that a text means. */
#ifndef CHESS_READING_H
#define CHESS_READING_H

#include "position.h"

/* Returns NO_MOVE, and says why, if there is not exactly one. */
chess_move move_read(const chess_position *position, const char *text, rk_problem *problem);

#endif
