/* Draws any view. Nothing here reads input or calls the host. */
#ifndef ROOKERY_SCREEN_DRAW_H
#define ROOKERY_SCREEN_DRAW_H

#include "layout.h"

#include <common/board.h>

/* All that one frame shows. */
typedef struct scene {
    const board_controller *board; /* and through it, the view */
    const rk_voice *voice;
    const char *refusal; /* or empty */
    const char *typed;
    unsigned beat; /* rises steadily while the computer thinks */
} scene;

void draw_board(const canvas *on, const grid *squares, const board_controller *board);

/* One line: the name, the pieces taken and the lead. */
void draw_player(const canvas *on, area line, const scene *shown, rk_side side);

/* The pieces that a move can choose between, over the board. */
void draw_chooser(canvas *on, area window, const grid *squares, const scene *shown);

void draw_moves(canvas *on, area place, const rk_view *view);

/* The moves, the notes, the prompt and the buttons. Returns the cell where typing goes on. */
area draw_panel(canvas *on, area place, const scene *shown);

#endif
