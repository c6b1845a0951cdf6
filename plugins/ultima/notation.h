/* Moves as text: b2b7 and d4d4, or written in full, Lb2-b7xb4xb6 and Pd4@. */
#ifndef ULTIMA_NOTATION_H
#define ULTIMA_NOTATION_H

#include "move.h"

void move_write_uci(ultima_move move, char text[RK_MOVE_TEXT_SIZE]);
void move_write_full(const ultima_position *position, ultima_move move,
                     char text[RK_MOVE_TEXT_SIZE]);

/* Takes both forms in either case, with or without the captures, and Pe5 where one piece fits.
 * Returns NO_MOVE if it refuses. */
ultima_move move_read(const ultima_position *position, const char *text, rk_problem *problem);

#endif
