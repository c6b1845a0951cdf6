/* Positions from and to FEN. */
#ifndef ULTIMA_SETUP_H
#define ULTIMA_SETUP_H

#include "position.h"

#define START_FEN "clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1"

/* One king may be missing: that is a finished game. On failure `position` is untouched. */
bool position_read_fen(const rk_rules *rules, const char *text, ultima_position *position,
                       rk_problem *problem);
void position_write_fen(const rk_rules *rules, const ultima_position *position,
                        char text[RK_FEN_SIZE]);

#endif
