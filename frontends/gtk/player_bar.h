/* The line above or below the board: who plays that side, whether it is their turn, what they have
 * taken, and their lead. */
#ifndef GTK_FRONTEND_PLAYER_BAR_H
#define GTK_FRONTEND_PLAYER_BAR_H

#include "window.h"

typedef struct player_bar {
    GtkWidget *widget;
    GtkWidget *badge, *name, *turn, *spinner, *captured, *lead;
} player_bar;

player_bar player_bar_new(window *owner);
void player_bar_show(const player_bar *bar, const window *owner, rk_side side);

#endif
