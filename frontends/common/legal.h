/* Looks up a view's legal moves by their squares. */
#ifndef COMMON_LEGAL_H
#define COMMON_LEGAL_H

#include "common/board.h"

/* Lists what a drop from one square on another can mean, most valuable choice first, and returns
 * how many. A pass or a move on the spot is never among them. */
uint32_t find_legal_moves(const rk_view *view, rk_square from, rk_square to,
                          const rk_legal_move *found[RK_MAX_PIECE_KINDS]);

/* The first of those, or NULL. */
const rk_legal_move *find_legal_move(const rk_view *view, rk_square from, rk_square to);

#endif
