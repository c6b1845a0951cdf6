/* The arrows and circles on the board: the tutor's, the engine's, and those that a person draws. */
#ifndef ROOKERY_SCREEN_SHAPES_H
#define ROOKERY_SCREEN_SHAPES_H

#include "draw.h"

typedef struct shape {
    rk_square from, to; /* the same for a circle */
    colour tint;
} shape;

/* Later ones lie over earlier ones. */
uint32_t shape_count(const scene *shown);
shape shape_at(const scene *shown, uint32_t index);

/* In rows and columns of the board as it is shown. */
board_place way_between(const board_controller *board, rk_square from, rk_square to);

/* What a square shows of them where a sign must stand for a picture. */
typedef struct shape_part {
    const char *sign; /* an arrow's direction on the screen, or NULL */
    bool circled;
    colour tint; /* of a circle, or of an arrow that starts or stops here; else COLOUR_DEFAULT */
} shape_part;

shape_part shape_part_on(const scene *shown, rk_square square);

#endif
