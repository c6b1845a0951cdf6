/* What a square or a point shows, and the colour and the signs that say so. */
#ifndef ROOKERY_SCREEN_SQUARE_LOOK_H
#define ROOKERY_SCREEN_SQUARE_LOOK_H

#include "shapes.h"

/* From the view and the controller together. */
typedef struct square_look {
    const rk_view_square *content; /* NULL if it shows no piece */
    uint32_t marks;
    shape_part shape; /* none where the shapes are painted */
    bool point, light, picked, cursor, dot, strike, ring, doomed, target;
} square_look;

enum { LAST_MOVE = RK_MARK_LAST_FROM | RK_MARK_LAST_TO };

square_look look_of(const scene *shown, const board_overlay *overlay, rk_square square);

colour colour_of(const square_look *look);

/* The two characters that stand either side of the piece, or NULL. */
const char *flanks_of(const square_look *look);

/* The same for the edges of a square that is one row high. */
const char *edges_of(const square_look *look);

/* For a square that takes pictures. It leaves the signs at the edges to its caller. */
void paint_square(const canvas *on, area cells, const scene *shown, rk_square square,
                  const square_look *look);

#endif
