/* Shares the window out between the board and the panel. */
#ifndef ROOKERY_SCREEN_LAYOUT_H
#define ROOKERY_SCREEN_LAYOUT_H

#include "canvas.h"

#include <rookery/view.h>

typedef enum grid_style {
    GRID_FLAT,
    GRID_SEAMED,  /* ranks share a row of half blocks, which centres a piece in an even height */
    GRID_TRIMMED, /* the same, without the rows above the first rank and below the last */
    GRID_RULED    /* lines between the squares, for want of colours */
} grid_style;

typedef struct grid {
    int step_x, step_y; /* from one square to the next */
    grid_style style;
    bool packed; /* nothing stands around it: its labels are inside, and its players in the panel */
    area place;
} grid;

typedef struct layout {
    grid board;
    area top_player, bottom_player;
    area bar;   /* for the evaluation, beside the board */
    area panel; /* beside the board, or below it in a narrow window */
} layout;

/* Takes the largest squares that fit. Returns false if none do. */
bool layout_plan(layout *plan, const canvas *on, area window, const rk_view *view);

/* The cells of a square, less any that it shares with a neighbour. */
area grid_square(const grid *board, int row, int column);

/* The one cell in its middle. */
area grid_middle(const grid *board, int row, int column);

/* The rows that are cut off the top, and as many off the bottom. */
int grid_trim(const grid *board);

#endif
