/* One square as a picture of coloured dots, two by two to a cell. */
#ifndef ROOKERY_SCREEN_DOTS_H
#define ROOKERY_SCREEN_DOTS_H

#include "canvas.h"

enum { MOST_DOTS_ACROSS = 22, MOST_DOTS_DOWN = 10 };

typedef struct dots {
    area cells;
    colour ground;
    colour at[MOST_DOTS_DOWN][MOST_DOTS_ACROSS];
} dots;

/* In squares, from the middle of this one. */
typedef struct spot {
    double x, y;
} spot;

void dots_start(dots *self, area cells, colour ground);

/* A disc if `inner` is 0. */
void dots_add_ring(dots *self, double inner, double outer, colour tint);

/* The parts of an arrow, which may begin and end on other squares. Its tip is `short_by` before
 * `to`. */
typedef struct dot_arrow {
    spot from, to;
    double short_by;
    colour tint;
} dot_arrow;

void dots_add_shaft(dots *self, const dot_arrow *arrow);
void dots_add_head(dots *self, const dot_arrow *arrow);

/* A cell has only two colours. Where more meet, a piece keeps its outline. */
void dots_draw(const dots *self, const canvas *on);

#endif
