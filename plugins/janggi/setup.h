/* Positions from and to FEN, and the set-ups that a game starts from. */
#ifndef JANGGI_SETUP_H
#define JANGGI_SETUP_H

#include "position.h"

/* A FEN does not say that the last move was a pass. On failure `position` is untouched. */
bool position_read_fen(const rk_rules *rules, const char *text, janggi_position *position,
                       rk_problem *problem);
void position_write_fen(const rk_rules *rules, const janggi_position *position,
                        char text[RK_FEN_SIZE]);

extern const rk_start_options_extension janggi_start_options;

#endif
