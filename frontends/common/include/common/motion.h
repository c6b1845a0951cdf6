/* How the pieces of one position get to another, for a board that animates. It needs no move, so
 * castling, an undo and a leap through the game are all alike to it. */
#ifndef COMMON_MOTION_H
#define COMMON_MOTION_H

#include <rookery/support/grid.h>
#include <rookery/view.h>

typedef struct board_motion {
    rk_squares changed;               /* these hold something else than they did */
    rk_squares arrived;               /* the piece now here came from another square */
    rk_squares vanished;              /* the piece that was here has left the board */
    rk_square origin[RK_MAX_SQUARES]; /* of each piece that arrived */
} board_motion;

/* Reads only the `kind` and `side` of each square. */
board_motion board_motion_between(rk_grid grid, const rk_view_square before[RK_MAX_SQUARES],
                                  const rk_view_square after[RK_MAX_SQUARES]);

#endif
