/* The bar beside the board: each side's part of it is its share of the chances. */
#ifndef GTK_STUDY_EVALUATION_BAR_H
#define GTK_STUDY_EVALUATION_BAR_H

#include "window.h"

GtkWidget *evaluation_bar_new(window *owner);
void evaluation_bar_show(GtkWidget *bar, const game_table *table);

/* Takes a side's own colour, or else white or black. */
void pen_take_side(cairo_t *pen, const rk_view *view, rk_side side);

#endif
