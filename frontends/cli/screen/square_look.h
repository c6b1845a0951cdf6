/* What a square or a point shows, and the colour and the signs that say so. */
#ifndef ROOKERY_SCREEN_SQUARE_LOOK_H
#define ROOKERY_SCREEN_SQUARE_LOOK_H

#include "arrows.h"
#include "canvas.h"

/* From the view and the controller together. */
typedef struct square_look {
    const rk_view_square *content; /* NULL if it shows no piece */
    uint32_t marks;
    arrow_part arrow;
    bool point, light, picked, cursor, dot, ring, doomed, target;
} square_look;

enum { LAST_MOVE = RK_MARK_LAST_FROM | RK_MARK_LAST_TO };

square_look look_of(const board_controller *board, const board_overlay *overlay, rk_square square);

colour colour_of(const square_look *look);

/* The two characters that stand either side of the piece, or NULL. */
const char *flanks_of(const square_look *look);

/* The same for the edges of a square that is one row high. */
const char *edges_of(const square_look *look);

#endif
