/* Moves as text: i4h4 and e2e2; in full, Pi4-h4, Ra1xa7+ and pass; in Korean, 79졸78 and 한수쉼. */
#ifndef JANGGI_NOTATION_H
#define JANGGI_NOTATION_H

#include "move.h"

#include <rookery/look.h>

void move_write_uci(janggi_move move, char text[RK_MOVE_TEXT_SIZE]);
void move_write_full(const janggi_position *position, janggi_move move,
                     char text[RK_MOVE_TEXT_SIZE]);

extern const rk_local_notation_extension janggi_korean_notation;

/* Takes every form in either case, and Nc3 or 마83 where one piece fits. Returns NO_MOVE if it
 * refuses. */
janggi_move move_read(const janggi_position *position, const char *text, rk_problem *problem);

#endif
